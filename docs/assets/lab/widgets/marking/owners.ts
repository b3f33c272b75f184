/** Whose file each one is, from the paths of one drop. */
import type { Catalogue } from "../../python/protocol";
import type { Owner } from "../../storage/marking";

/** Moodle's default group has no number. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)$/;
const CAPYTALE_REPORT = "rapport.txt";
const CAPYTALE_COPY = /^[a-z'-]+_[a-z'-]+ ?(\(\d+\))?\.(py|ipynb)$/;
const ENDINGS = /(\.(pyw?|ipynb|json|txt|zip|html?|pdf|docx?|odt|png|jpe?g|rar|7z))+(?= ?\(|$)/i;
const COMMON_WORDS = new RegExp(
  "^(les?|la|de|des|du|mon|ma|tours?|hano[iy]|ex|exos?|exercices?|tp|td|dm|ds|devoirs?|nsi|" +
    "classes?|prog|programmes?|main|script|code|src|python|py|carnet|notebook|untitled|sans|titre|copies?|" +
    "rendus?|travail|projet|final|v|version|recursif|recursivite|libre|piles?|tests?|solutions?|" +
    "essais?|fonctions?|questions?|sujet|enonce|consignes?|corrige|readme|notes?|archive)$",
);
/** A folder with this many personal names in it is a class's, whatever they look like. */
const FEWEST_IN_CLASS = 6;

const spaced = (name: string) => name.replace(ENDINGS, "").replaceAll("_", " ").trim() || name;
export const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The words that name the site's exercises, and the functions that they ask for. */
export function taskWords({ exercises }: Catalogue): string[] {
  const names = Object.entries(exercises).flatMap(([name, { starter }]) => [
    name,
    ...(starter.match(/^(def|class) \w+/gm) ?? []),
  ]);
  return plain(names.join(" ")).match(/[a-z]+/g) ?? [];
}

/** The words that may identify a pupil. */
export function personalWords(text: string, taskWords: string[]): string[] {
  const words = spaced(text).match(/[\p{L}\p{M}]+/gu) ?? [];
  return words.filter(
    (word) => !COMMON_WORDS.test(plain(word)) && !taskWords.includes(plain(word)),
  );
}

export function owners(paths: string[], taskWords: string[]): Owner[] {
  const split = paths.map((path) => path.normalize("NFC").split("/"));
  const wordsIn = (name: string) => personalWords(name, taskWords).length;
  const contents = new Map<string, Set<string>>();
  for (const parts of split) {
    for (const [depth, name] of parts.entries()) {
      const folder = parts.slice(0, depth).join("/");
      contents.set(folder, (contents.get(folder) ?? new Set<string>()).add(name));
    }
  }

  const classes = new Set<string>();
  for (const [folder, names] of contents) {
    const counts = [...names].map(wordsIn).filter(Boolean);
    const holdsAll = split.every((parts) => parts.join("/").startsWith(`${folder}/`));
    const hasFullNames = counts.filter((count) => count > 1).length > 1;
    const isClass = counts.length >= (holdsAll ? 1 : FEWEST_IN_CLASS) || hasFullNames;
    if (isClass || names.has(CAPYTALE_REPORT)) classes.add(folder);
  }

  function fromFolders(parts: string[]): Owner {
    const pathTo = (depth: number) => parts.slice(0, depth + 1).join("/");
    const [folders, file = ""] = [parts.slice(0, -1), parts.at(-1)];
    const lastClass = folders.findLastIndex((_, depth) => classes.has(pathTo(depth)));
    const own = folders.findIndex((name, depth) => depth > lastClass && wordsIn(name) > 0);
    if (own >= 0) {
      const name = spaced(folders[own] as string);
      return { from: "folder", name, id: "", file: parts.slice(own + 1).join("/") };
    }
    const alone = { name: spaced(file), id: "", file };
    if (contents.get(folders.join("/"))?.has(CAPYTALE_REPORT)) {
      return { ...alone, from: CAPYTALE_COPY.test(file) ? "capytale" : "teacher" };
    }
    return { ...alone, from: wordsIn(file) > 0 ? "file" : "nothing" };
  }

  return split.map((parts) => fromMoodle(parts) ?? fromFolders(parts));
}

function fromMoodle(parts: string[]): Owner | undefined {
  for (const [index, part] of parts.entries()) {
    const [, name, id = "", rest = ""] = MOODLE.exec(part) ?? [];
    const file = [rest, ...parts.slice(index + 1)].filter(Boolean).join("/");
    if (name) return { from: "moodle", name, id, file };
  }
  return undefined;
}
