/** What stands around the grid: the commonest mistakes, and what was left out. */
import { create, find, setText } from "../../dom";
import { prose } from "../../report/report";
import type { Skipped } from "../../storage/marking";
import { isImported } from "./copies";
import type { Gradebook } from "./gradebook";
import { counted, type Mistake, titleOf } from "./standing";

const SHOWN_MISTAKES = 4;

export function showMistakes(
  section: HTMLElement,
  mistakes: Mistake[],
  onProject: (mistake: Mistake) => void,
): void {
  const { content } = find<HTMLTemplateElement>(section, "template");
  const items = mistakes.slice(0, SHOWN_MISTAKES).map((mistake) => {
    const item = find(content, "li").cloneNode(true) as HTMLElement;
    const tasks = new Set(mistake.works.map(({ part }) => titleOf(part.column)));
    const extent = `${counted(mistake.pupils, "copie")} · ${[...tasks].sort().join(", ")}`;
    find(item, "p").append(prose("b", mistake.name), " ", create("small", "", extent));
    find(item, "button").onclick = () => onProject(mistake);
    return item;
  });
  find(section, "ol").replaceChildren(...items);
  section.hidden = items.length === 0;
}

export function skippedIn({ marking, shared, rows }: Gradebook): Skipped[] {
  const files = rows.flatMap((row) => row.files);
  const nobodys = shared.map((file) => {
    const reason = isImported(file, files)
      ? "Module, fourni aux programmes qui l’importent"
      : file.problem && file.reading?.parts[0]?.mark.detail;
    return { path: file.path, reason: reason || "Fichier qui n’est à aucun élève" };
  });
  return [...marking.inputs.skipped, ...nobodys];
}

export function showSkipped(box: HTMLElement, skipped: Skipped[], isOpened: boolean): void {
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
  if (isOpened && !box.hidden) box.toggleAttribute("open", true);
}

export const skippedCount = ({ length }: Skipped[]) =>
  counted(length, "fichier laissé de côté", "fichiers laissés de côté");
