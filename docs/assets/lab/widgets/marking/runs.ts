/** Which programs are left to run, and which of them may share an interpreter. */
import type { FilePart, ProgramTask } from "../../python/protocol";
import type { Cell, Gradebook } from "./gradebook";

/** One program for one step, however many pupils handed in that very text. */
export interface Run {
  task: ProgramTask;
  part: FilePart;
  places: { cell: Cell; part: FilePart; fileIndex: number }[];
}

/** Fewer are not worth starting another Python for, and more let its memory grow. */
const [FEWEST_SHARING, MOST_SHARING] = [10, 100];

/** An earlier version runs only if the teacher opens it. */
export function waitingPlaces(book: Gradebook): Run["places"] {
  return book.cells.flatMap((cell) =>
    cell.works
      .filter(({ part, isReplaced }) => part.mark.run && !isReplaced)
      .map(({ part, file }) => ({ cell, part, fileIndex: file.index })),
  );
}

/**
 * A program that might leave a trace shares an interpreter only with those that exactly the same
 * files hold, so that it can spoil nobody else's mark. The others are dealt to the runners.
 */
export function runsByInterpreter(book: Gradebook, runners: number): Run[][] {
  const runs = new Map<string, Run>();
  for (const place of waitingPlaces(book)) {
    const { part } = place;
    const key = JSON.stringify([part.column.key, part.text]);
    const run = runs.get(key) ?? { task: part.mark.run as ProgramTask, part, places: [] };
    runs.set(key, run);
    run.places.push(place);
  }
  const harmless = [...runs.values()].filter(({ part }) => part.isSelfContained);
  const rounds = Math.ceil(harmless.length / runners / MOST_SHARING);
  const size = Math.max(harmless.length / runners / rounds, FEWEST_SHARING);
  const groups = new Map<string | number, Run[]>();
  const add = (key: string | number, run: Run) =>
    groups.set(key, [...(groups.get(key) ?? []), run]);
  for (const [index, run] of harmless.entries()) add(Math.floor((index + 0.5) / size), run);
  for (const run of runs.values()) {
    if (!run.part.isSelfContained) add(String(run.places.map(({ fileIndex }) => fileIndex)), run);
  }
  return [...groups.values()];
}
