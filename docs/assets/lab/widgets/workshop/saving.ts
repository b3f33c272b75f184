/** Saves a program as a file that plain Python runs. */

const ENCODING_DECLARATION = /^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/;
/** What Python wants first in a file: comments, a docstring, and imports from `__future__`. */
const OPENING =
  /^(?:[ \t]*(?:#.*)?\n)*(?:[ru]?("""|''')[\s\S]*?\1.*\n)?(?:(?:[ \t]*(?:#.*)?\n)*from __future__ .*\n)*/;
const USES_DEPLACER = /^(?![ \t]*def )(?:[^#\n]*[^\w.#\n])?deplacer\b/m;
const DEFINES_DEPLACER = /^(?:def deplacer\b|deplacer *=|from .* import .*\bdeplacer\b)/m;

/** `deplacer` is the text of that function's definition, for a program that needs it. */
export function forPlainPython(source: string, deplacer: string): string {
  // The file is in UTF-8, so it must not go on declaring the encoding that it was opened with.
  const text = source.replace(ENCODING_DECLARATION, "$1utf-8");
  const needsDeplacer = USES_DEPLACER.test(text) && !DEFINES_DEPLACER.test(text);
  return needsDeplacer ? text.replace(OPENING, (opening) => opening + deplacer) : text;
}
