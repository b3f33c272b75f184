/** A printed page for each pupil. */
import { create } from "../../dom";
import type { Mark } from "../../python/protocol";
import { findings, prose } from "../../report/report";
import { type Cell, filesOf, fullTitle, type Gradebook, standing } from "./gradebook";

export function feedbackPages({ rows, columns }: Gradebook): HTMLElement[] {
  return rows.map((row) => {
    const page = create("section", "marking-sheet");
    const cells = columns.flatMap(({ key }) => row.cells.get(key) ?? []);
    page.append(
      create("p", "marking-sheet-course", "Les Tours de Hanoï · retour sur votre travail"),
      create("h2", "", row.name),
      create("p", "marking-sheet-course", filesOf(row)),
      ...cells.map(part),
    );
    return page;
  });
}

function part(cell: Cell): HTMLElement {
  const { tone, label, reason } = standing(cell);
  const box = create("div", "marking-sheet-part workshop-report");
  box.dataset.tone = tone;
  const title = create("h3", "", `${fullTitle(cell.column)} `, create("b", "marking-label", label));
  box.append(title);
  if (cell.decision) box.append(prose("p", `${reason}.`));
  if (cell.comment.trim()) box.append(create("p", "marking-comment", cell.comment.trim()));
  // The report would blame what the teacher has accepted.
  if (cell.mark && cell.decision !== "optimal" && tone !== "blank") {
    box.append(...summary(cell, cell.mark));
  }
  return box;
}

/** Shorter than on screen, so that five wrong answers fit one page. */
function summary({ column, text }: Cell, { report, reason }: Mark): HTMLElement[] {
  if (column.kind === "game") return [prose("p", `${report.headline}\u00a0: ${reason}.`)];
  const problem = report.problem && {
    ...report.problem,
    frames: report.problem.frames.slice(-1),
    python: report.mistake ? "" : report.problem.python,
  };
  const isExplained = problem || report.mistake;
  const checks = report.checks.filter(({ passed }) => passed === false && !isExplained);
  const headline = report.verdict === "optimal" ? [] : [prose("p", `${report.headline}.`)];
  return [...headline, ...findings({ ...report, problem, checks }, text)];
}
