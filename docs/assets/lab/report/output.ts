/** What a program printed, as text, in the colours that it asked for. */
import Anser from "anser";
import { create } from "../dom";

export function printed(output: string): (HTMLElement | string)[] {
  const runs = Anser.ansiToJson(output, { use_classes: true, remove_empty: true });
  return runs.map(({ content, fg, bg, decorations }) => {
    if (!fg && !bg && !decorations.length) return content;
    const span = create("span", decorations.map((name) => `ansi-${name}`).join(" "), content);
    if (fg) span.dataset.colour = fg;
    if (bg) span.dataset.background = bg;
    return span;
  });
}
