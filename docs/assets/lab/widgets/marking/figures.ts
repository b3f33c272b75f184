/** The class's mean and spread, and the step that went worst. */
import type { Gradebook } from "./gradebook";
import { decimal, standing, titleOf, totalOf } from "./standing";

const mean = (values: number[]) => values.reduce((sum, each) => sum + each, 0) / values.length;

export function figures(book: Gradebook): string {
  const totals = book.rows.flatMap((row) => totalOf(row, book) ?? []);
  if (totals.length < 2) return "";
  const average = mean(totals);
  const deviation = Math.sqrt(mean(totals.map((total) => (total - average) ** 2)));
  const range = `de ${decimal(Math.min(...totals))} à ${decimal(Math.max(...totals))}`;
  const steps = book.columns
    .filter((column) => book.pointsOf(column) > 0)
    .map((column) => {
      const cells = book.copies.flatMap((row) => row.cells.get(column.key) ?? []);
      return { column, share: mean(cells.flatMap((cell) => standing(cell, book).share ?? [])) };
    });
  const [worst] = steps.sort((one, other) => one.share - other.share);
  const hardest =
    worst && worst.share < 1 && steps.length > 1
      ? ` Étape la moins réussie\u00a0: «\u00a0${titleOf(worst.column)}\u00a0», avec ${Math.round(worst.share * 100)}\u202f% des points.`
      : "";
  return (
    `Moyenne\u00a0: ${decimal(average)} sur ${decimal(book.total)}, pour ${totals.length}\u00a0notes ` +
    `${range}\u202f; écart type\u00a0: ${decimal(deviation)}.${hardest}`
  );
}
