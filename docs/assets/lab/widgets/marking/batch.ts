/** Reads the files that are not yet read, then runs the programs that are not yet marked. */
import type { Mark } from "../../python/protocol";
import { EngineDown } from "../../python/queue";
import { Runner } from "../../python/runner";
import type { Gradebook } from "./gradebook";
import { type Judge, transcribe } from "./judge";
import { filesToRead, readingOf } from "./reading";
import { type Run, runsByInterpreter } from "./runs";

export interface BatchListeners {
  onReading(done: number, total: number): void;
  onRows(): void;
  onMarked(run: Run): void;
}

type OnResult = (run: Run, mark: Mark) => void;

/** Each takes about 100 MB. */
const MOST_RUNNERS = 4;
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
    private readonly listeners: BatchListeners,
  ) {
    const length = Math.min(navigator.hardwareConcurrency || 1, MOST_RUNNERS);
    this.runners = Array.from({ length }, () => new Runner(judge.settings.runner));
  }

  /** Resolves to why Python left something undone, or to an empty text. */
  async run(): Promise<string> {
    await this.read().catch((error) => this.giveUp(error));
    this.listeners.onRows();
    const waiting = runsByInterpreter(this.book);
    // A program may have run out of time because another took the processor: it runs again alone.
    const late: Run[][] = [];
    const keepOrRetry: OnResult = (run, mark) =>
      mark.verdict === "stopped" && mark.share === null ? late.push([run]) : this.keep(run, mark);
    await Promise.all(this.runners.map((runner) => this.work(runner, waiting, keepOrRetry)));
    await this.work(this.runners[0] as Runner, late, (run, mark) => this.keep(run, mark));
    return this.failure;
  }

  stop(): void {
    this.isStopped = true;
    for (const runner of this.runners) runner.close();
  }

  private keep(run: Run, mark: Mark): void {
    for (const { part } of run.places) part.mark = mark;
    this.listeners.onMarked(run);
  }

  private giveUp(error: unknown): void {
    if (!(error instanceof EngineDown)) throw error;
    this.failure = error.message;
    this.stop();
  }

  /** A first reading tells whose a file is, what it imports and which activity the class did. */
  private async read(): Promise<void> {
    const { book, judge } = this;
    const { outputs } = book.marking;
    while (!this.isStopped) {
      book.arrange();
      const link = book.marking.choices.link ?? book.commonestLink();
      if (link !== (outputs.activity?.link ?? "")) {
        const activity = link ? await judge.activity(link) : null;
        if (!this.isStopped) outputs.activity = activity;
        continue;
      }
      const files = filesToRead(book);
      if (files.length === 0) return;
      await judge.prepare();
      for (const [index, each] of files.entries()) {
        if (this.isStopped) return;
        this.listeners.onReading(index, files.length);
        const view = await judge.read(each.request);
        if (this.isStopped) return;
        outputs.readings[each.file.index] = readingOf(each, view);
        // The first runner starts meanwhile, and leaves the others a snapshot to start from.
        if (view.parts.some(({ mark }) => mark.run)) this.runners[0]?.start();
      }
    }
  }

  /** Each group gets a worker of its own, which starts while the one before is being judged. */
  private async work(runner: Runner, waiting: Run[][], onResult: OnResult): Promise<void> {
    for (let runs = waiting.shift(); runs && !this.isStopped; runs = waiting.shift()) {
      const verdicts: Promise<void>[] = [];
      for (const run of runs) {
        const transcript = this.isStopped ? undefined : await this.transcribe(runner, run);
        if (transcript === undefined) continue;
        const marked = this.judge.mark(run.part, { transcript });
        verdicts.push(
          marked.then(
            ({ mark }) => onResult(run, mark),
            (error) => this.giveUp(error),
          ),
        );
      }
      runner.close();
      if (waiting.length > 0 && !this.isStopped) runner.start();
      await Promise.all(verdicts);
    }
    runner.close();
  }

  private async transcribe(runner: Runner, { task }: Run): Promise<string | undefined> {
    try {
      const transcript = await transcribe(runner, task);
      this.failedStarts = 0;
      return transcript;
    } catch (error) {
      if (++this.failedStarts >= MOST_FAILED_STARTS || !(error instanceof EngineDown))
        this.giveUp(error);
      else this.failure = error.message;
      return undefined;
    }
  }
}
