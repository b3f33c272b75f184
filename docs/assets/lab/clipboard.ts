/** Copies the text of a field or an element. If the browser refuses, it is left selected. */
export function copyText(source: Element): boolean {
  const isField = source instanceof HTMLInputElement || source instanceof HTMLTextAreaElement;
  if (isField) source.select();
  else getSelection()?.selectAllChildren(source);
  // Unlike `navigator.clipboard`, this also works on a plain http:// server.
  const isCopied = document.execCommand("copy");
  if (isCopied && !isField) getSelection()?.removeAllRanges();
  return isCopied;
}
