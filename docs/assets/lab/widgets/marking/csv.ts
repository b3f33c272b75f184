/** The marks, as French Excel and LibreOffice open them by a double click. */
import Papa from "papaparse";
import type { Gradebook } from "./gradebook";
import {
  commentOn,
  countOf,
  decimal,
  decisionOn,
  filesOf,
  flags,
  fullTitle,
  standing,
  titleOf,
  totalOf,
} from "./standing";

const TOTALS = { right: "Réussis", partly: "Corrects ou en partie", doubt: "À lire" } as const;
/** A spreadsheet in another language may start a cell at any comma, whatever the quotes. */
const FORMULA_START = /(^|[,;])([ "]*)(?=[=+\-@＝＋－＠])/g;
/** In quotes, a spreadsheet may take it for text. */
const DECIMAL = /^\d+,\d+$/;

function asText(text: string): string {
  const line = text.replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, " ").trim();
  return line.replace(FORMULA_START, "$1'$2");
}

export function csv(book: Gradebook): string {
  const { rows, columns } = book;
  const tones = Object.keys(TOTALS) as (keyof typeof TOTALS)[];
  const titles = columns.flatMap((column) => {
    const isShared = columns.some((each) => each !== column && titleOf(each) === titleOf(column));
    return [fullTitle(column), `${isShared ? fullTitle(column) : titleOf(column)}, détail`];
  });
  const lines = rows.map((row) => [
    row.name,
    ...tones.map((tone) => countOf(row.cells.values(), book, tone)),
    row.id,
    decimal(totalOf(row, book)),
    ...columns.flatMap(({ key }) => {
      const cell = row.cells.get(key);
      if (!cell) return ["", ""];
      const { label, detail } = standing(cell, book);
      const words = [detail.replaceAll("`", ""), decisionOn(cell, book)?.comment.trim()];
      return [label, words.filter(Boolean).join(". ")];
    }),
    commentOn(row, book),
    flags(row, book).join(". "),
    filesOf(row),
  ]);
  const first = ["Élève", ...Object.values(TOTALS), "Identifiant", "Note"];
  const table = [[...first, ...titles, "Commentaire", "À savoir", "Fichiers"], ...lines];
  const safe = table.map((line) =>
    line.map((each) => (typeof each === "string" ? asText(each) : each)),
  );
  const quotes = (value: unknown) => /,/.test(`${value}`) && !DECIMAL.test(`${value}`);
  return `\ufeff${Papa.unparse(safe, { delimiter: ";", quotes })}\r\n`;
}
