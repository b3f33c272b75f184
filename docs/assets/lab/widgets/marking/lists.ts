/** What stands around the grid: the commonest mistakes, and the files that were left out. */
import { create, find, setText } from "../../dom";
import { prose } from "../../report/report";
import { counted, type Mistake } from "./gradebook";
import type { Skipped } from "./intake";

const SHOWN_MISTAKES = 4;

export function showMistakes(
  section: HTMLElement,
  mistakes: Mistake[],
  onProject: (mistake: Mistake) => void,
): void {
  const { content } = find<HTMLTemplateElement>(section, "template");
  const items = mistakes.slice(0, SHOWN_MISTAKES).map((mistake) => {
    const item = find(content, "li").cloneNode(true) as HTMLElement;
    const tasks = new Set(mistake.cells.map(({ column }) => column.title));
    const extent = `${counted(mistake.pupils, "copie")} · ${[...tasks].sort().join(", ")}`;
    find(item, "p").append(prose("b", mistake.name), " ", create("small", "", extent));
    find(item, "button").onclick = () => onProject(mistake);
    return item;
  });
  find(section, "ol").replaceChildren(...items);
  section.hidden = items.length === 0;
}

export function showSkipped(box: HTMLElement, skipped: Skipped[]): void {
  const byReason = new Map<string, HTMLElement[]>();
  for (const { path, reason } of skipped) {
    const paths = byReason.get(reason) ?? [];
    byReason.set(reason, paths);
    paths.push(create("dd", "", path));
  }
  // The shortest lists first: they are the ones that hide a pupil's work.
  const groups = [...byReason].sort(([, one], [, other]) => one.length - other.length);
  const items = groups.flatMap(([reason, paths]) => [create("dt", "", reason), ...paths]);
  find(box, "dl").replaceChildren(...items);
  setText(find(box, "summary"), skippedCount(skipped));
  box.hidden = skipped.length === 0;
}

export const skippedCount = ({ length }: Skipped[]) =>
  counted(length, "fichier laissé de côté", "fichiers laissés de côté");
