/** Reads the files that are not yet read, then runs the programs that are not yet marked. */
import type { Mark } from "../../python/protocol";
import { EngineDown } from "../../python/queue";
import { Runner, type RunnerLimits } from "../../python/runner";
import type { Cell, Gradebook } from "./gradebook";
import type { Choice, Judge } from "./judge";

export interface BatchListeners {
  onReading(done: number, total: number): void;
  onRows(): void;
  onMark(cell: Cell): void;
}

type OnResult = (cell: Cell, mark: Mark) => void;

const MOST_RUNNERS = 3;
/** One program may need a library that cannot be downloaded; this many in a row, Python is down. */
const MOST_FAILED_STARTS = 3;

export class Batch {
  private isStopped = false;
  private failure = "";
  private failedStarts = 0;
  private readonly runners: Runner[];

  constructor(
    private readonly book: Gradebook,
    private readonly judge: Judge,
    limits: RunnerLimits,
    private readonly listeners: BatchListeners,
  ) {
    const length = Math.min(navigator.hardwareConcurrency || 1, MOST_RUNNERS);
    this.runners = Array.from({ length }, () => new Runner(limits));
  }

  /** Resolves to why Python left something undone, or to an empty text. */
  async run(choice: Choice): Promise<string> {
    await this.read(choice).catch((error) => this.giveUp(error));
    this.book.arrange();
    this.listeners.onRows();
    const copies = this.book.rows.flatMap(({ copies }) => copies);
    const files = copies.map(({ cells }) => cells.filter(isWaiting)).filter(({ length }) => length);
    // A program may have run out of time because another took the processor: it runs again alone.
    const stopped: Cell[][] = [];
    const keepOrRetry: OnResult = (cell, mark) =>
      mark.report.verdict === "stopped" ? stopped.push([cell]) : this.keep(cell, mark);
    await Promise.all(this.runners.map((runner) => this.work(runner, files, keepOrRetry)));
    await this.work(this.runners[0] as Runner, stopped, (cell, mark) => this.keep(cell, mark));
    return this.failure;
  }

  stop(): void {
    this.isStopped = true;
    for (const runner of this.runners) runner.close();
  }

  private keep(cell: Cell, mark: Mark): void {
    cell.mark = mark;
    this.listeners.onMark(cell);
  }

  private giveUp(error: unknown): void {
    if (!(error instanceof EngineDown)) throw error;
    this.failure = error.message;
    this.stop();
  }

  private async read(choice: Choice): Promise<void> {
    const unread = this.book.copies.filter(({ isRead }) => !isRead);
    if (unread.length > 0) await this.judge.prepare();
    for (const [index, copy] of unread.entries()) {
      if (this.isStopped) return;
      this.listeners.onReading(index, unread.length);
      const view = await this.judge.read(copy.path, copy.content ?? new Uint8Array(), choice);
      if (!this.isStopped) this.book.fill(copy, view); // the choice may have changed since
    }
  }

  /** Each file gets a worker of its own, which starts while the one before is being judged. */
  private async work(runner: Runner, waiting: Cell[][], onResult: OnResult): Promise<void> {
    for (let cells = waiting.shift(); cells && !this.isStopped; cells = waiting.shift()) {
      const verdicts: Promise<void>[] = [];
      for (const cell of cells) {
        if (this.isStopped) break;
        const outcome = await this.judge.record(runner, cell);
        this.failedStarts = outcome.isDown ? this.failedStarts + 1 : 0;
        if (outcome.isDown) {
          this.failure = outcome.error ?? "";
          if (this.failedStarts >= MOST_FAILED_STARTS) this.stop();
        } else if (outcome.interruption !== "stopped") {
          const marked = this.judge.mark(cell, outcome).then(({ mark }) => onResult(cell, mark));
          verdicts.push(marked.catch((error) => this.giveUp(error)));
        }
      }
      runner.close();
      if (waiting.length > 0 && !this.isStopped) runner.start();
      await Promise.all(verdicts);
    }
    runner.close();
  }
}

export const isWaiting = ({ mark }: Cell) => !mark;
