/** What leaves the page. Each export returns what the teacher should be told about it. */
import { copyText } from "../../clipboard";
import { create } from "../../dom";
import { download } from "../../download";
import { markingFile } from "../../storage/marking";
import { csv } from "./csv";
import { feedbackZip } from "./feedback";
import type { Gradebook, Row } from "./gradebook";
import { commentOn, counted, decimal, decisionOn, shareOf, titleOf, totalOf } from "./standing";

const NO_WORKSHEET =
  "Déposez d’abord ici le formulaire d’évaluation, que Moodle donne par «\u00a0Télécharger le " +
  "formulaire d’évaluation\u00a0». Il vous sera rendu avec les notes et les commentaires.";
const NO_NUMBERS =
  "Ce devoir est évalué par un barème de Moodle, et non par des points\u00a0: seuls les " +
  "commentaires ont été reportés.";
const NO_COMMENTS =
  "Ce formulaire n’a pas de colonne «\u00a0Feedback par commentaires\u00a0»\u00a0: vos commentaires n’y sont pas.";

export const EXPORTS: Record<string, (book: Gradebook) => string[] | Promise<string[]>> = {
  csv(book) {
    download("hanoi-resultats.csv", csv(book), "text/csv");
    return waiting(book);
  },

  moodle(book) {
    const { worksheet, rows } = book;
    if (!worksheet) return [NO_WORKSHEET];
    const results = rows.flatMap((row) => {
      const result = { share: shareOf(row, book), comments: comments(row, book) };
      return row.participants.map(({ id }) => [id, result] as const);
    });
    download("hanoi-notes-moodle.csv", worksheet.filled(new Map(results)), "text/csv");
    return [
      ...(worksheet.takesNumbers ? waiting(book) : [NO_NUMBERS]),
      ...(worksheet.has("comment") ? [] : [NO_COMMENTS]),
      ...unmatched(book),
    ];
  },

  async feedback(book) {
    download("hanoi-retours.zip", await feedbackZip(book), "application/zip");
    return [...waiting(book), ...unmatched(book)];
  },

  save(book) {
    download("hanoi-correction.json", markingFile(book.marking), "application/json");
    return ["Pour reprendre cette correction, ici ou ailleurs, déposez ce fichier sur cette page."];
  },

  copy(book) {
    const [focused, field] = [document.activeElement, create("textarea", "unseen")];
    field.value = book.rows.map((row) => decimal(totalOf(row, book))).join("\n");
    const isCopied = copyText(document.body.appendChild(field));
    field.remove();
    (focused as HTMLElement | null)?.focus();
    if (!isCopied) return ["Le navigateur a refusé la copie\u00a0: exportez le CSV."];
    return ["Les notes sont copiées, dans l’ordre du tableau.", ...waiting(book)];
  },
};

function comments(row: Row, book: Gradebook): string[] {
  const steps = [...row.cells.values()].map((cell) => {
    const text = decisionOn(cell, book)?.comment.trim();
    return text ? `${titleOf(cell.column)}\u00a0: ${text}` : "";
  });
  return [commentOn(row, book).trim(), ...steps].filter(Boolean);
}

function waiting(book: Gradebook): string[] {
  const { length } = book.copies.filter((row) => totalOf(row, book) === undefined);
  return length ? [`${counted(length, "copie n’a", "copies n’ont")} pas encore de note.`] : [];
}

function unmatched({ worksheet, rows }: Gradebook): string[] {
  const names = rows.filter((row) => row.participants.length === 0).map(({ name }) => name);
  if (!worksheet || names.length === 0) return [];
  return [
    `Sans ligne dans le formulaire de Moodle\u00a0: ${names.join(", ")}. Ouvrez un nom pour le ` +
      "réunir avec le bon élève.",
  ];
}
