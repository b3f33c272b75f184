/** Writes statements, and loads the libraries for Markdown and maths only if one needs them. */
import { setText } from "../dom";

const HAS_MATHS = /\$|\\[([]/;
const HAS_MARKUP = /[*_`$\\|]|^(\s*([-+]|\d+[.)])\s| {4}|\t|~~~)/m;

export type StatementWriter = (box: HTMLElement, text: string) => void;

export const writePlain: StatementWriter = (box, text) => {
  box.classList.remove("formatted");
  setText(box, text);
};

/** If a library cannot be downloaded, the texts stay as they were typed. */
export async function statementWriter(texts: string[]): Promise<StatementWriter> {
  if (!texts.some((text) => HAS_MARKUP.test(text))) return writePlain;
  const hasMaths = texts.some((text) => HAS_MATHS.test(text));
  const render = await Promise.all([import("./markdown"), hasMaths ? import("katex") : undefined])
    .then(([{ markdownRenderer }, katex]) => markdownRenderer(katex?.default))
    .catch(() => undefined);
  if (!render) return writePlain;
  return (box, text) => {
    box.classList.add("formatted");
    box.innerHTML = render(text);
  };
}
