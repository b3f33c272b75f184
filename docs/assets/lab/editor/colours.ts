/** Python in the colours of the course's other code, by way of Pygments' class names. */
import { pythonLanguage } from "@codemirror/lang-python";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { create } from "../dom";

export const colours = tagHighlighter([
  { tag: [tags.keyword, tags.bool], class: "k" },
  { tag: tags.string, class: "s" },
  { tag: tags.number, class: "m" },
  { tag: tags.comment, class: "c" },
]);

/** One list item a line. */
export function colouredLines(source: string): HTMLElement[] {
  const lines = [create("code")];
  highlightCode(
    source,
    pythonLanguage.parser.parse(source),
    colours,
    (text, className) => lines.at(-1)?.append(create("span", className, text)),
    () => lines.push(create("code")),
  );
  return lines.map((line) => create("li", "", line));
}
