/** A page for each pupil: to print, or in the zip that Moodle takes as feedback files. */
import { BlobWriter, TextReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { create } from "../../dom";
import { findings, prose } from "../../report/report";
import type { Cell, Gradebook, Row, Work } from "./gradebook";
import {
  commentOn,
  counted,
  countedWork,
  decimal,
  decisionOn,
  standing,
  titleOf,
  totalOf,
} from "./standing";

/** The pages carry their own style, since they are read away from the site. */
const STYLE = `
.marking-sheet { width: 100%; max-width: 46em; margin: auto; font: 11pt/1.35 system-ui, sans-serif; overflow-wrap: anywhere; }
.marking-sheet + .marking-sheet { break-before: page; }
.marking-sheet :is(th, td) { padding: 0.5em 0; border-bottom: 1px solid #999; text-align: left; }
.marking-sheet tr { break-inside: avoid; }
.marking-sheet :is(h2, h3) { display: flex; justify-content: space-between; gap: 1em; margin: 0; font-size: 1.1em; }
.marking-sheet h2 { font-size: 1.5em; }
.marking-sheet :is(h2, h3) b { flex: none; }
.marking-sheet :is(p, ol, ul) { margin-block: 0.3em; font-weight: 400; }
.marking-sheet .report-frames code { margin-left: 0.7em; }
.marking-comment { padding-left: 0.6em; border-left: 3px solid #999; font-style: italic; white-space: pre-line; }`;

const hasFeedback = (row: Row, book: Gradebook) =>
  row.files.length > 0 || totalOf(row, book) !== undefined || commentOn(row, book);

export function feedbackPages(book: Gradebook): HTMLElement[] {
  const rows = book.rows.filter((row) => hasFeedback(row, book));
  return [create("style", "", STYLE), ...rows.map((row) => sheet(row, book))];
}

/** Moodle splits a folder's name at its underscores, and reads the participant's number second. */
export async function feedbackZip(book: Gradebook): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter("application/zip"), { useWebWorkers: false });
  const paths = new Set<string>();
  for (const row of book.rows.filter((each) => hasFeedback(each, book))) {
    const name = row.name.replace(/[_/\\:*?"<>|\p{Cc}]|^[.~]/gu, " ").trim() || "Élève";
    const ids = book.worksheet ? row.participants.map(({ id }) => id) : [row.id].filter(Boolean);
    const folders = ids.map((id) => `${name}_${id}_assignsubmission_file`);
    for (let folder of folders.length > 0 ? folders : [name]) {
      while (paths.has(folder)) folder += "+";
      paths.add(folder);
      await zip.add(`${folder}/retour.html`, new TextReader(page(row, book)));
    }
  }
  return zip.close();
}

function page(row: Row, book: Gradebook): string {
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  const title = create("title", "", `${homeworkTitle(book)} · ${row.name}`).outerHTML;
  const body = sheet(row, book).outerHTML;
  return `<!doctype html><html lang="fr">${head}${title}<style>${STYLE}</style>${body}</html>`;
}

const homeworkTitle = (book: Gradebook) =>
  book.marking.outputs.activity?.title || "Les Tours de Hanoï";

const comment = (text = "") => (text.trim() ? [create("p", "marking-comment", text.trim())] : []);

/** A table, because browsers repeat its head, and so the name, on each printed page. */
function sheet(row: Row, book: Gradebook): HTMLElement {
  const total = totalOf(row, book);
  const mark =
    total === undefined ? "Note en attente" : `${decimal(total)} / ${decimal(book.total)}`;
  const name = create("h2", "", row.name, " ", create("b", "", mark));
  const head = create("th", "", name, create("p", "", homeworkTitle(book)));
  const parts = [
    comment(commentOn(row, book)),
    ...[...row.cells.values()].map((cell) => step(cell, book)),
  ];
  const lines = parts
    .filter(({ length }) => length)
    .map((part) => create("tr", "", create("td", "", ...part)));
  const thead = create("thead", "", create("tr", "", head));
  return create("table", "marking-sheet", thead, create("tbody", "", ...lines));
}

/** Where the teacher has decided, the pupil reads nothing of the automatic verdict. */
function step(cell: Cell, book: Gradebook): HTMLElement[] {
  const { label, share, tone } = standing(cell, book);
  const [decision, work] = [decisionOn(cell, book), countedWork(cell)];
  const points = book.pointsOf(cell.column);
  const earned =
    share !== null && points ? ` · ${counted(share * points, "point")} sur ${decimal(points)}` : "";
  const isExplained = work && decision?.share === undefined && ["wrong", "partly"].includes(tone);
  return [
    create("h3", "", titleOf(cell.column), " ", create("b", "", label + earned)),
    ...(isExplained ? firstFault(work) : []),
    ...comment(decision?.comment),
  ];
}

/** Shorter than on screen, so that five wrong answers fit one page. */
function firstFault(work: Work): HTMLElement[] {
  const { report } = work.part.mark;
  const problem = report.problem && {
    ...report.problem,
    frames: report.problem.frames.slice(-1),
    python: report.mistake ? "" : report.problem.python,
  };
  const isExplained = problem || report.mistake;
  const checks = report.checks.filter(({ passed }) => passed === false && !isExplained);
  const shown = findings({ ...report, problem, checks }, work.part.text);
  return [prose("p", `${report.headline}.`), ...shown];
}
