/** Gathers the files into one copy for each pupil. */
import type { Marking, PupilFile, Reading } from "../../storage/marking";

export interface ReadFile extends PupilFile {
  index: number;
  reading: Reading | null;
}

/** All that one pupil handed in. */
export interface Copy {
  /** The same from one drop to the next, so that the teacher's decisions stay with it. */
  key: string;
  name: string;
  id: string; // Moodle's number
  files: ReadFile[];
}

export interface Gathered {
  copies: Copy[];
  /** The files that are nobody's. Any copy may import them. */
  shared: ReadFile[];
}

export const moodleKey = (id: string) => `moodle/${id}`;

/** The name under which a program imports this file. */
export const moduleName = ({ owner }: PupilFile) =>
  /([^/]*?)( ?\(\d+\))?\.py\b[^/]*$/.exec(owner.file)?.[1] ?? "";

export function isImported(file: ReadFile, by: ReadFile[]): boolean {
  const name = moduleName(file);
  return by.some((other) => other !== file && other.reading?.imports.includes(name));
}

export function gather({ inputs, outputs }: Marking): Gathered {
  const files = inputs.files.map((file, index) => ({
    ...file,
    index,
    reading: outputs.readings[index] ?? null,
  }));
  const copies = new Map<string, Copy>();
  const shared: ReadFile[] = [];
  for (const file of files) {
    const owner = ownerOf(file, files);
    if (!owner) shared.push(file);
    else {
      const copy = copies.get(owner.key) ?? { ...owner, id: file.owner.id, files: [] };
      copies.set(owner.key, copy);
      copy.files.push(file);
    }
  }
  return { copies: [...copies.values()], shared };
}

function ownerOf(file: ReadFile, all: ReadFile[]): { key: string; name: string } | undefined {
  const { from, name, id } = file.owner;
  const signature = file.reading?.pupil;
  const named = (name: string) => ({ key: `name/${name.toLowerCase()}`, name });
  if (from === "moodle") return id ? { key: moodleKey(id), name } : named(name);
  if (from === "teacher") return undefined;
  if (from === "folder") {
    const isOthers = ({ owner, reading }: ReadFile) =>
      owner.name === name && reading?.pupil && reading.pupil !== signature;
    return named(signature && all.some(isOthers) ? signature : name);
  }
  if (signature && from !== "capytale") return named(signature);
  if (isImported(file, all)) return undefined;
  if (from !== "nothing") return named(name);
  // Nothing says that two files called `hanoi.py` are from one pupil.
  const isWork = moduleName(file) || file.reading?.isWork;
  return isWork ? { key: `file/${file.index}`, name } : undefined;
}

/** The files that a later one replaces: an earlier hand-in, or an earlier version of a file. */
export function isReplaced(file: ReadFile, { files }: Pick<Copy, "files">): boolean {
  const isRival = ({ owner, reading }: ReadFile) =>
    file.reading?.isHandIn && reading?.isHandIn
      ? reading.activity === file.reading.activity && reading.title === file.reading.title
      : owner.file === file.owner.file;
  return files.some((other) => isRival(other) && byLatest(other, file) < 0);
}

/** A browser names a second download `x (1).py`, which is longer. */
export function byLatest(one: ReadFile, other: ReadFile): number {
  const savedAt = ({ reading }: ReadFile) => Date.parse(reading?.savedAt ?? "");
  return (
    savedAt(other) - savedAt(one) ||
    other.drop - one.drop ||
    other.modified - one.modified ||
    other.path.length - one.path.length ||
    other.index - one.index
  );
}
