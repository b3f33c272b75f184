/** What a cell and a row are worth once the teacher has decided, the same in every export. */
import type { Column, Mark, Verdict } from "../../python/protocol";
import { checksum } from "../../storage/checksum";
import type { Decision } from "../../storage/marking";
import { isReplaced } from "./copies";
import type { Cell, Gradebook, Row, Work } from "./gradebook";

export interface Standing extends Pick<Mark, "tone" | "label" | "detail" | "share"> {
  verdict?: Verdict; // none unless some work was judged
  isOverruled?: boolean;
}

export interface Mistake {
  name: string;
  works: Work[];
  pupils: number;
}

const OUTDATED = "Travail modifié depuis votre décision";
/** Work that may be right counts before work that is known to be only partly so. */
const UNKNOWN_SHARE = 0.999;

/** The hand-in's answer, or else the best of the pupil's files. */
export function countedWork({ works }: Cell): Work | undefined {
  const isStated = (work: Work) => work.file.reading?.isHandIn && work.part.text;
  const worth = (work: Work) => (isStated(work) ? 2 : (work.part.mark.share ?? UNKNOWN_SHARE));
  return works.filter((work) => !work.isReplaced).sort((a, b) => worth(b) - worth(a))[0];
}

export function decisionOn({ row, column }: Cell, book: Gradebook): Decision | undefined {
  const { pupils } = book.marking.choices;
  return row.keys.map((key) => pupils[key]?.decisions[column.key]).find(Boolean);
}

export function decide(cell: Cell, book: Gradebook, change: Partial<Decision>): void {
  const decision = { comment: "", ...decisionOn(cell, book), ...change, work: workSum(cell) };
  book.choicesOf(cell.row.key).decisions[cell.column.key] = decision;
}

function workSum(cell: Cell): number {
  return checksum(countedWork(cell)?.part.text ?? "");
}

export function standing(cell: Cell, book: Gradebook): Standing {
  const found = automatic(cell, book);
  const share = decisionOn(cell, book)?.share;
  if (book.pointsOf(cell.column) === 0) {
    const gaps = gapsIn(cell.row);
    const isSeen = gaps.length > 0 && gaps.every((gap) => isDecided(gap, book));
    const isRead = found.share === null && (share !== undefined || isSeen);
    return isRead ? { ...book.marks.read, verdict: found.verdict } : found;
  }
  if (share === undefined) return found;
  const before =
    found.share === null ? "" : `\u202f; verdict automatique\u00a0: ${found.label.toLowerCase()}`;
  const detail = isOutdated(cell, book) ? OUTDATED : `Décision du professeur${before}`;
  const decided = book.marks[share === 1 ? "right" : share > 0 ? "partly" : "wrong"];
  return { ...decided, detail, share, isOverruled: true };
}

const isDecided = (cell: Cell, book: Gradebook) => decisionOn(cell, book)?.share !== undefined;

/** The steps that the row has no work for. */
const gapsIn = ({ cells }: Row) => [...cells.values()].filter((cell) => !countedWork(cell));

function isOutdated(cell: Cell, book: Gradebook): boolean {
  const decision = decisionOn(cell, book);
  return decision !== undefined && decision.work !== workSum(cell);
}

export function automatic(cell: Cell, book: Gradebook): Standing {
  const mark = countedWork(cell)?.part.mark;
  if (mark) return mark.run || mark.reason === "damaged" ? { ...mark, verdict: undefined } : mark;
  const mayBeElsewhere = otherWork(cell, book).length > 0;
  return { ...book.marks[mayBeElsewhere ? "misplaced" : "missing"], verdict: undefined };
}

/** For a step with no work: what else of the copy may be the answer to it. */
export function otherWork({ row }: Cell, book: Gradebook): Work[] {
  const cells = [...row.cells.values()].filter(
    ({ column }) => !book.isSchemeSure || (!column.number && book.pointsOf(column) === 0),
  );
  const works = cells.flatMap(({ works }) => works);
  return works.filter(({ part, isReplaced }) => !isReplaced && part.mark.tone !== "blank");
}

/** The cells that the row's mark waits for. Work that a step shows is not asked for twice. */
export function undecided(row: Row, book: Gradebook): Cell[] {
  const cells = [...row.cells.values()];
  const hasGap = gapsIn(row).length > 0;
  const isAsked = ({ column }: Cell) => book.pointsOf(column) > 0 || !hasGap;
  return cells.filter((cell) => isAsked(cell) && standing(cell, book).share === null);
}

export const toRead = (row: Row, book: Gradebook): Cell[] =>
  undecided(row, book).filter((cell) => !countedWork(cell)?.part.mark.run);

export const countOf = (cells: Iterable<Cell>, book: Gradebook, tone: Mark["tone"]) =>
  [...cells].filter((cell) => standing(cell, book).tone === tone).length;

/** The row's share of the points. It has none while something is left to read, or if absent. */
export function shareOf(row: Row, book: Gradebook): number | undefined {
  const cells = [...row.cells.values()];
  const isAbsent = row.files.length === 0 && !cells.some((cell) => isDecided(cell, book));
  const isUnsure = book.marking.outputs.activity && !book.isSchemeSure;
  if (isAbsent || isUnsure || !book.points || row.files.some(({ reading }) => !reading)) return;
  if (undecided(row, book).length > 0) return;
  const earned = cells.map(
    (cell) => (standing(cell, book).share ?? 0) * book.pointsOf(cell.column),
  );
  return earned.reduce((sum, each) => sum + each, 0) / book.points;
}

export function totalOf(row: Row, book: Gradebook): number | undefined {
  const share = shareOf(row, book);
  return share === undefined ? undefined : rounded(share * book.total);
}

/** What the teacher should know about a row before trusting its mark. */
export function flags(row: Row, book: Gradebook): string[] {
  const current = row.files.filter((file) => !isReplaced(file, row));
  const activity = book.marking.outputs.activity?.fingerprint ?? "";
  const firstDrop = Math.min(...row.files.map(({ drop }) => drop));
  return Object.entries({
    "Fait avec un autre lien": current.some(
      ({ reading }) => reading?.isHandIn && reading.activity !== activity,
    ),
    "Fichier modifié depuis le premier dépôt": current.some(({ drop }) => drop > firstDrop),
    "Plusieurs versions\u00a0: la dernière compte": current.length < row.files.length,
    "Absent du formulaire de Moodle": book.worksheet && row.participants.length === 0,
  }).flatMap(([flag, isRaised]) => (isRaised ? [flag] : []));
}

/** The commonest first. A cell that the teacher has accepted holds no mistake. */
export function mistakes(book: Gradebook): Mistake[] {
  const found = new Map<string, Mistake>();
  for (const row of book.rows) {
    const made = new Set<Mistake>();
    for (const cell of row.cells.values()) {
      const work = countedWork(cell);
      const name = work?.part.mark.mistake;
      if (!name || decisionOn(cell, book)?.share === 1) continue;
      const mistake = found.get(name) ?? { name, works: [], pupils: 0 };
      found.set(name, mistake);
      mistake.works.push(work);
      made.add(mistake);
    }
    for (const mistake of made) mistake.pupils++;
  }
  return [...found.values()].sort((one, other) => other.pupils - one.pupils);
}

export const commentOn = (row: Row, book: Gradebook): string =>
  row.keys.map((key) => book.marking.choices.pupils[key]?.comment).find(Boolean) ?? "";

/** The row's files, with the name in any of them that is not the row's. */
export function filesOf({ name, files }: Row): string {
  const described = files.map(({ owner: { file }, reading }) =>
    name.startsWith(reading?.pupil ?? "") ? file : `${file}, signé «\u00a0${reading?.pupil}\u00a0»`,
  );
  return [...new Set(described)].join(", ");
}

export const titleOf = ({ number, title }: Column) => (number ? `${number}. ${title}` : title);
export const fullTitle = (column: Column) =>
  column.detail ? `${titleOf(column)} (${column.detail})` : titleOf(column);

export const rounded = (value: number) => Math.round(value * 100) / 100;
export const decimal = (value?: number) =>
  value === undefined ? "" : String(rounded(value)).replace(".", ",");

/** A number as a teacher types it, or NaN. */
export const typedNumber = (text: string) =>
  /^(\d+[.,]?\d*|[.,]\d+)$/.test(text.trim()) ? Number(text.replace(",", ".")) : Number.NaN;

/** In French, zero is singular. */
export const counted = (number: number, singular: string, plural = `${singular}s`) =>
  `${decimal(number)}\u00a0${number < 2 ? singular : plural}`;
