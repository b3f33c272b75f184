/** Tells the teacher's own files, a saved marking and Moodle's worksheet, from the pupils' work. */
import { isMarkingFile, type Marking, readMarkingFile, type Skipped } from "../../storage/marking";
import type { Dropped } from "./dropped";
import { Worksheet } from "./worksheet";

export interface Intake {
  saved?: Marking;
  worksheet?: string;
  work: Dropped[];
  refused: Skipped[];
}

const REFUSALS = {
  newer: "Cette correction vient d’une version plus récente du site\u00a0: rechargez la page",
  damaged: "Cette correction est incomplète, ou a été modifiée depuis son enregistrement",
  encoding: "Ce tableau n’est pas en UTF-8\u00a0: déposez le formulaire tel que Moodle le donne",
  ragged:
    "Les lignes de ce formulaire n’ont pas toutes autant de cases\u00a0: téléchargez-le de nouveau",
  table:
    "Ce tableau n’est pas un formulaire d’évaluation de Moodle\u00a0: sa première ligne doit nommer " +
    "«\u00a0Identifiant\u00a0», «\u00a0Note\u00a0» et «\u00a0Note maximale\u00a0»",
};
const TABLE = /\.[ct]sv( ?\(\d+\))?(\.txt)?$/i;

/** Only a file dropped by itself can be the teacher's: one in a folder or a zip may be a pupil's. */
export async function sortDropped(dropped: Dropped[]): Promise<Intake> {
  const intake: Intake = { work: [], refused: [] };
  for (const each of dropped) {
    const { path } = each;
    const file = path.includes("/") ? undefined : each.file;
    const start =
      (await file
        ?.slice(0, 100)
        .text()
        .catch(() => "")) ?? "";
    const refuse = (why: keyof typeof REFUSALS) =>
      intake.refused.push({ path, reason: REFUSALS[why] });
    if (file && isMarkingFile(start)) {
      const saved = readMarkingFile(await file.text());
      if (typeof saved === "string") refuse(saved);
      else intake.saved = saved;
    } else if (file && start && TABLE.test(path)) {
      const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await file.arrayBuffer());
      const { isValid, isRagged } = new Worksheet(text);
      if (text.includes("\ufffd")) refuse("encoding");
      else if (!isValid) refuse("table");
      else if (isRagged) refuse("ragged");
      else intake.worksheet = text;
    } else intake.work.push(each);
  }
  return intake;
}
