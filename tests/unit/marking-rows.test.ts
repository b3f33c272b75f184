import assert from "node:assert/strict";
import { test } from "node:test";
import { csv } from "../../docs/assets/lab/widgets/marking/csv";
import { personalWords } from "../../docs/assets/lab/widgets/marking/owners";
import { filesToRead } from "../../docs/assets/lab/widgets/marking/reading";
import { runsByInterpreter } from "../../docs/assets/lab/widgets/marking/runs";
import {
  countedWork,
  decide,
  flags,
  standing,
} from "../../docs/assets/lab/widgets/marking/standing";
import { cellOf, drop, inMoodle, names, part, type TestFile } from "./marking-support";

const LAYOUTS: Record<string, (pupil: string, id: number) => string> = {
  "Moodle's folders": (pupil, id) => `dm.zip/${pupil}_${id}_assignsubmission_file/hanoi.py`,
  "Moodle's folders with a last _": (pupil, id) =>
    `dm.zip/${pupil}_${id}_assignsubmission_file_/a.py`,
  "Moodle without folders": (pupil, id) => `dm.zip/${pupil}_${id}_assignsubmission_file_hanoi.py`,
  "a zip within Moodle's": (pupil, id) =>
    `dm.zip/${pupil}_${id}_assignsubmission_file/a.zip/b/c.py`,
  "a folder for each pupil": (pupil) => `TG4/${pupil}/src/hanoi.py`,
  "a zip for each pupil": (pupil, id) => `${pupil}.zip/ex${id}.py`,
  "files named after pupils": (pupil) => `TG4/${pupil.replace(" ", "_")}.py`,
  "macOS's accents": (pupil) => `TG4/${pupil.normalize("NFD")}/hanoi.py`,
};

for (const [layout, path] of Object.entries(LAYOUTS)) {
  test(`rows are named from ${layout}`, () => {
    const book = drop([[path("Zoé Roux", 12345)], [path("Émile Da Silva", 12346)]]);
    assert.deepEqual(names(book), ["Émile Da Silva", "Zoé Roux"]);
  });
}

test("Moodle's number tells namesakes apart, and its default group has none", () => {
  const group = "dm.zip/Groupe par défaut_assignsubmission_file/a.py";
  const book = drop([[inMoodle("Participant", 502)], [inMoodle("Participant", 501)], [group]]);
  assert.deepEqual(
    book.rows.map(({ name, id }) => [name, id]),
    [
      ["Groupe par défaut", ""],
      ["Participant (501)", "501"],
      ["Participant (502)", "502"],
    ],
  );
});

test("a pupil's files are one copy, whose best program counts and whose modules are offered", () => {
  const book = drop([
    [inMoodle("Zoé", 1, "essai.py"), [part("Hanoï", 0)]],
    [inMoodle("Zoé", 1, "b.py"), undefined, { imports: ["pile"] }],
    [inMoodle("Zoé", 1, "pile.py"), [{ ...part("Libre", null), isNamed: false }]],
    [inMoodle("Ali", 2), undefined, { imports: ["pile"] }],
  ]);
  assert.deepEqual(
    book.columns.map(({ key }) => key),
    ["Hanoï"],
  );
  assert.equal(countedWork(cellOf(book, "Zoé"))?.file.owner.file, "b.py");
  const offered = filesToRead(book).filter(({ request }) => "pile" in request.modules);
  assert.deepEqual(
    offered.map(({ file }) => file.owner.file),
    ["b.py"],
  );
});

test("in Capytale's export, the teacher's attachments are modules and namesakes are two pupils", () => {
  const imports = ["ma_pile"];
  const files = ["roux_zoe.py", "roux_zoe(1).py", "ma_pile.py", "Outils.py", "rapport.txt"];
  const book = drop(files.map((file) => [`c.zip/${file}`, undefined, { imports }]));
  assert.deepEqual(names(book), ["roux zoe", "roux zoe(1)"]);
  assert.ok("ma_pile" in (filesToRead(book)[0]?.request.modules ?? {}));
});

test("of two hand-ins the later counts, even if it is worse, and the other stays", () => {
  const saved = (day: number) => ({ pupil: "Zoé", savedAt: `2027-01-0${day}T10:00:00+01:00` });
  const book = drop([
    ["Zoé.py", [part("Hanoï", 0)], saved(2)],
    ["Zoé (1).py", undefined, saved(1)],
  ]);
  const cell = cellOf(book, "Zoé");
  assert.deepEqual([standing(cell, book).share, cell.works.length], [0, 2]);
});

test("a second drop adds the latecomer, keeps the decisions and flags a changed file", () => {
  const ali: TestFile = [inMoodle("Ali", 1)];
  const book = drop([ali, [inMoodle("Béa", 2)]]);
  for (const cell of book.cells) decide(cell, book, { share: 0.5 });
  drop([ali, [inMoodle("Béa", 2), [part("Hanoï", 0)]], [inMoodle("Cyr", 3)]], book);
  assert.deepEqual(
    book.cells.map((cell) => standing(cell, book).share),
    [0.5, 0.5, 1],
  );
  assert.deepEqual(
    book.rows.map((row) => flags(row, book).length > 0),
    [false, true, false],
  );
  assert.match(standing(cellOf(book, "Béa"), book).detail, /modifié/);
});

test("rows can be renamed, merged, removed and sorted by surname", () => {
  const book = drop([["Ali Zed.py"], ["Zoé Abel.py"], ["zozo.py", [part("Compter")]], ["Prof.py"]]);
  book.choicesOf("name/ali zed").name = "Ali Zedd";
  book.choicesOf("name/zozo").mergedInto = "name/zoé abel";
  book.choicesOf("name/prof").isRemoved = true;
  book.marking.choices.isBySurname = true;
  book.arrange();
  assert.deepEqual(names(book), ["Zoé Abel", "Ali Zedd"]);
  assert.equal(standing(cellOf(book, "Zoé Abel", "Compter"), book).share, 1);
});

test("the platform's name comes before the one in the file, which the CSV still shows", () => {
  const book = drop([
    [inMoodle("Zoé Roux", 1), undefined, { pupil: "Ali Ben" }],
    ["b.py", undefined, { pupil: "Léa Petit" }],
  ]);
  assert.deepEqual(names(book), ["Léa Petit", "Zoé Roux"]);
  assert.match(csv(book), /a\.py, signé «\sAli Ben\s»/);
});

test("the words of a file's name that say what it is stay in a projected example", () => {
  const words = personalWords("Zoé Roux TP3/tours_de_Hanoï_seuil_zroux.py", ["seuil"]);
  assert.deepEqual(words, ["Zoé", "Roux", "zroux"]);
});

test("an identical program runs once, never after another pupil's own code", () => {
  const toRun = (title: string, text: string) => {
    const { mark, ...rest } = part(title);
    return { ...rest, text, mark: { ...mark, run: { source: text, exercise: null } } };
  };
  const copy = (own: string) => [toRun("1", own), toRun("2", "same"), toRun("3", "same too")];
  const groups = runsByInterpreter(
    drop([
      ["Ali.py", copy("his")],
      ["Zoé.py", copy("hers")],
    ]),
  );
  assert.deepEqual(
    groups.map((runs) => runs.map(({ task }) => task.source)),
    [["his"], ["same", "same too"], ["hers"]],
  );
});
