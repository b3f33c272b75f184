/** Builds a class's marking without Python. */
import type { Column, FilePart, FixedMarks, Mark } from "../../docs/assets/lab/python/protocol";
import type { Reading } from "../../docs/assets/lab/storage/marking";
import { type Cell, Gradebook } from "../../docs/assets/lab/widgets/marking/gradebook";

function mark(share: number | null, mistake = ""): Mark {
  const [tone, label] =
    share === null ? ["doubt", "À lire"] : share ? ["right", "Réussi"] : ["wrong", "Erreur"];
  return { tone, label, share, detail: mistake, mistake, run: null } as Mark;
}

const MARKS: FixedMarks = {
  missing: { ...mark(0), tone: "blank", label: "Rien de rendu" },
  misplaced: mark(null),
  right: mark(1),
  partly: { ...mark(0.5), tone: "partly", label: "En partie" },
  wrong: mark(0),
  read: { ...mark(0), tone: "blank", label: "Lu" },
};

export function part(title: string, share: number | null = 1, mistake = "", points = 1): FilePart {
  const column = { key: title, number: 0, title, detail: "", points } as Column;
  return {
    column,
    order: 0,
    text: `${share}`,
    version: 2,
    isNamed: true,
    mark: mark(share, mistake),
  };
}

/** A path, the file's parts, and whatever else Python would find in it. */
export type TestFile = [path: string, parts?: FilePart[], facts?: Partial<Reading>];

export function drop(files: TestFile[], book = new Gradebook(MARKS)): Gradebook {
  const sources = files.map(([path, ...content]) => {
    return { path, size: 1, modified: 0, base64: JSON.stringify(content), problem: "" as const };
  });
  book.add(sources, [], ["hanoi", "compter"]);
  book.marking.outputs.readings = book.marking.inputs.files.map(({ base64 }) => {
    const [parts, facts] = JSON.parse(base64);
    const stated = { pupil: "", title: "", link: "", activity: "", savedAt: "", basis: "" };
    const usual = { isWork: true, isHandIn: Boolean(facts?.pupil), imports: [], ...stated };
    return { ...usual, parts: parts ?? [part("Hanoï")], ...facts };
  });
  book.arrange();
  return book;
}

export const inMoodle = (name: string, id: number, file = "a.py") =>
  `dm.zip/${name}_${id}_assignsubmission_file/${file}`;
export const names = ({ rows }: Gradebook) => rows.map(({ name }) => name);
export const cellOf = (book: Gradebook, name: string, key = "Hanoï") =>
  book.rows.find((row) => row.name === name)?.cells.get(key) as Cell;
