import assert from "node:assert/strict";
import { test } from "node:test";
import { SectionIndex } from "../../docs/assets/lab/search/ranking";

const TEXTS = {
  tours: ["La tour de Hanoï est une tour de disques.", "Une tour de 10 demande 1\u202f023 coups."],
  cousins: ["Ce jeu a des cousins.", "La tour de Londres sert en neuropsychologie."],
  recursion: ["L’algorithme est au cœur de la récursivité."],
  preuve: ["Frame et Stewart ont répondu en 1941.", "Il faut 2ⁿ − 1 coups."],
};
const index = new SectionIndex(
  Object.entries(TEXTS).map(([anchor, sentences]) => ({
    page: "",
    pageTitle: "",
    title: "",
    keywords: "",
    anchor,
    sentences,
  })),
);

for (const [query, anchor, exact] of [
  ["tour de Londres", "cousins", true],
  ["HANOI", "tours", true],
  ["2^n", "preuve", true],
  ["1023", "tours", true],
  ["l'algorithme", "recursion", true],
  ["algorithmes", "recursion", true],
  ["algori", "recursion", true],
  ["récursif", "recursion", true],
  ["recursivite", "recursion", true],
  ["coeur", "recursion", true],
  ["preuves", "preuve", true],
  ["Frame-Stewart", "preuve", true],
  ["algorythme", "recursion", false],
  ["Londres Paris", "cousins", false],
  ["comment faire pour les anneaux", "tours", true],
  ["réccursivité", "recursion", true],
  ["de la", undefined, false],
] as const) {
  test(`« ${query} » finds ${anchor ?? "nothing"}`, () => {
    const found = index.search(query);
    assert.deepEqual([found.matches[0]?.section.anchor, found.exact], [anchor, exact]);
  });
}

test("the excerpt is the whole sentence that holds the most words", () => {
  assert.equal(index.search("tour londres").matches[0]?.excerpt, TEXTS.cousins[1]);
});

test("a section that holds every word does not hide those that come close", () => {
  const anchors = index.search("tour de Londres").matches.map(({ section }) => section.anchor);
  assert.deepEqual(anchors, ["cousins", "tours"]);
});
