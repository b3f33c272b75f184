/** Has a runner record a program, and the engine's own worker read and judge. */
import { engine, FatalRequest, Refusal } from "../../python/client";
import type {
  Column,
  Endpoints,
  FilePart,
  FileView,
  KnownExercise,
  Mark,
  MarkView,
  RunReport,
} from "../../python/protocol";
import type { Outcome, Runner, RunnerLimits } from "../../python/runner";
import { interrupted } from "../../report/report";
import type { IntakeLimits } from "./intake";

export interface Settings {
  exercises: Record<string, KnownExercise>;
  unusable: Column;
  runner: RunnerLimits;
  limits: IntakeLimits;
}

/** What the teacher chose for the files that do not state their task. */
export interface Choice {
  task: string;
  variant: string;
}

const ENGINE_LIMIT_MS = 30_000;
const LONGEST_RECORD = 30_000_000; // characters

export class Judge {
  private lastAnswer: Promise<unknown> = Promise.resolve();

  constructor(private readonly settings: Settings) {}

  /** Downloads all that reading needs, which then counts in no file's time limit. */
  prepare(): Promise<unknown> {
    const nothing = { name: "", base64: "", exercises: {}, task: "", variant: "" };
    return this.inTurn(() => engine.ask("marking_file", nothing));
  }

  async read(name: string, content: Uint8Array, choice: Choice): Promise<FileView> {
    const { exercises, unusable } = this.settings;
    const base64 = btoa(Array.from(content, (byte) => String.fromCharCode(byte)).join(""));
    const view = await this.ask("marking_file", { name, base64, exercises, ...choice });
    const mark = failed("Illisible", "Python n’a pas pu lire ce fichier");
    const parts = [{ column: unusable, text: "", repairs: [], mark }];
    return view ?? { isHandIn: false, pupil: "", parts };
  }

  /** The caller sees to it that the runner has run no other pupil's code. */
  record(runner: Runner, part: FilePart): Promise<Outcome> {
    return runner.ask({ type: "transcribe", task: this.task(part) });
  }

  /** Of the runner's reply, only the record is used, and only as data. */
  async mark(part: FilePart, outcome: Outcome, withReplay = false): Promise<MarkView> {
    const { interruption, transcript } = outcome;
    const isUsable = typeof transcript === "string" && transcript.length <= LONGEST_RECORD;
    const view = await this.ask("marking_program", {
      task: this.task(part),
      transcript: interruption ?? (isUsable ? transcript : ""),
      withReplay,
    });
    return view ?? { mark: failed("Illisible", "Exécution impossible à vérifier"), replay: null };
  }

  replayGame(game: string): Promise<MarkView | undefined> {
    return this.ask("marking_game", { game });
  }

  anonymous({ text, column }: FilePart, names: string[]): Promise<FilePart | undefined> {
    const exercise = this.texts(column);
    return this.ask("marking_example", { source: text, column, exercise, names });
  }

  private task({ text, column }: FilePart) {
    return { source: text, exercise: this.texts(column), variant: column.variant };
  }

  private texts({ exercise }: Column) {
    return this.settings.exercises[exercise]?.texts ?? null;
  }

  /** Resolves to nothing if the engine cannot honour this request. Rejects if Python is down. */
  private ask<Name extends keyof Endpoints>(name: Name, request: Endpoints[Name]["request"]) {
    return this.inTurn(async () => {
      const timer = setInterval(
        () => engine.state === "ready" && engine.abandon(),
        ENGINE_LIMIT_MS,
      );
      try {
        return await engine.ask(name, request);
      } catch (error) {
        if (error instanceof FatalRequest || error instanceof Refusal) return undefined;
        throw error;
      } finally {
        clearInterval(timer);
      }
    });
  }

  /** One request at a time, so that a crash costs only its own. */
  private inTurn<T>(request: () => Promise<T>): Promise<T> {
    const answer = this.lastAnswer.then(request);
    this.lastAnswer = answer.catch(() => {});
    return answer;
  }
}

function failed(label: string, reason: string): Mark {
  const report: RunReport = { ...interrupted("crash"), headline: reason, advice: [] };
  return { report, label, reason, isMistake: false, needsReading: true };
}
