/** The page's side of the runner. It stops a program by ending the worker. */

import { FAILURES, type Failure, StartError } from "./failures";
import type { Protocol, RunnerReply, TraceView } from "./protocol";
import { WorkerScript } from "./worker-script";

export type RunnerRequest = Protocol["RunnerRequest"];

/** How much of the standard library a worker has. Each includes the one before it. */
const LIBRARIES = ["trimmed", "usual", "full"] as const;
type Library = (typeof LIBRARIES)[number];

export interface RunnerSetup {
  library: Library;
  megabytes: number;
}

export interface RunnerLimits {
  seconds: number;
  importSeconds: number;
  megabytes: number;
}

export type FromRunner =
  | { type: "progress"; share: number }
  | { type: "ready" }
  | { type: "failed"; failure: Failure }
  | { type: "timeLeft"; seconds: number }
  | { type: "crashed" }
  | { type: "reply"; text: string };

/** Python's reply, or why there is none. */
export type Outcome = RunnerReply & {
  interruption?: "stopped" | "timeout" | "crash";
  /** Python did not start, so `error` says nothing of the program. */
  isDown?: boolean;
};

export interface JobListeners {
  onNews?(news: string): void;
  /** Called after the outcome, if its report has a replay. */
  onReplay?(trace: TraceView): void;
}

interface Job extends JobListeners {
  request: RunnerRequest;
  resolve(outcome: Outcome): void;
}

type State =
  | { name: "off" | "failed" | "starting" | "idle" | "working" }
  | { name: "replaying"; onReplay: Job["onReplay"]; needsRestart?: boolean };

/** Python stops itself at the limit if it can, and says on which line; this gives it the time. */
const GRACE_MS = 1200;
const WORKING = "Python travaille…";
const script = new WorkerScript(new URL(WORKERS.runner?.[0] ?? "", import.meta.url));

/** The program shares an interpreter with the code that writes this, so it may be any text. */
function readReply(text: string): RunnerReply | undefined {
  try {
    const { interruption: _forged, isDown: _alsoForged, ...reply } = JSON.parse(text);
    return reply;
  } catch {
    return undefined;
  }
}

export class Runner {
  private worker?: Worker;
  private state: State = { name: "off" };
  private library: Library = "trimmed";
  /** That of the last worker that started, which is thus in the browser's cache. */
  private loadedLibrary: Library = "trimmed";
  private job?: Job;
  private deadline?: ReturnType<typeof setTimeout>;
  private postedAt = 0;

  constructor(private readonly limits: RunnerLimits) {}

  async start(): Promise<void> {
    if (this.state.name !== "off" && this.state.name !== "failed") return;
    const name = this.state.name === "failed" ? "retry" : "runner";
    const starting: State = { name: "starting" };
    this.state = starting;
    try {
      const address = await script.address();
      if (this.state === starting) this.connect(new Worker(address, { type: "module", name }));
    } catch (error) {
      const failure = error instanceof StartError ? error.failure : "browser";
      if (this.state === starting) this.fail(failure);
    }
  }

  /** One job at a time: a new one stops the last. */
  ask(request: RunnerRequest, listeners: JobListeners = {}): Promise<Outcome> {
    this.stop();
    return new Promise((resolve) => {
      this.job = { request, resolve, ...listeners };
      if (this.state.name === "idle") this.sendJob();
      else listeners.onNews?.(this.state.name === "replaying" ? WORKING : "Python démarre…");
      this.start();
    });
  }

  stop(): void {
    this.finish({ interruption: "stopped" });
    // The next program may not need the library that this one was waiting for.
    const isDownloading = this.library !== this.loadedLibrary;
    this.library = this.loadedLibrary;
    if (this.state.name === "working" || isDownloading) this.restart();
  }

  /** Stops the job, and gives the next one an interpreter that has run nothing. */
  reset(): void {
    this.stop();
    if (this.state.name === "idle" || this.state.name === "replaying") this.restart();
  }

  /** Stops the job, and frees the worker's memory until the next one. */
  close(): void {
    this.finish({ interruption: "stopped" });
    this.library = this.loadedLibrary;
    this.endWorker(this.state.name === "failed" ? "failed" : "off");
  }

  private connect(worker: Worker): void {
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<FromRunner>) => this.receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (this.state.name !== "starting") return this.interrupt("crash");
      script.forget();
      this.fail("damaged");
    };
    const setup: RunnerSetup = { library: this.library, megabytes: this.limits.megabytes };
    worker.postMessage(setup);
  }

  private sendJob(): void {
    this.state = { name: this.job ? "working" : "idle" };
    this.job?.onNews?.(WORKING);
    if (this.job) this.post(this.job.request);
  }

  private post(request: RunnerRequest): void {
    this.worker?.postMessage(JSON.stringify(request));
    this.postedAt = performance.now();
    this.allow(this.limits.seconds);
  }

  private allow(seconds: number): void {
    const end = this.postedAt + (this.limits.seconds + this.limits.importSeconds) * 1000;
    const delay = Math.min(seconds * 1000, end - performance.now()) + GRACE_MS;
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.interrupt("timeout"), delay);
  }

  private receive(message: FromRunner): void {
    if (message.type === "progress") {
      const percent = Math.floor(message.share * 4) * 25; // few enough for a screen reader
      if (percent % 100) this.job?.onNews?.(`Python se charge\u00a0: ${percent}\u202f%`);
    } else if (message.type === "ready") {
      this.loadedLibrary = this.library;
      this.sendJob();
    } else if (message.type === "timeLeft") this.allow(message.seconds);
    else if (message.type === "failed") this.fail(message.failure);
    else {
      const reply = message.type === "reply" && readReply(message.text);
      if (reply) this.onReply(reply);
      else this.interrupt("crash");
    }
  }

  private onReply(reply: RunnerReply): void {
    clearTimeout(this.deadline);
    const { state, job } = this;
    const largerLibrary = LIBRARIES[LIBRARIES.indexOf(this.library) + 1];
    if (state.name === "replaying") {
      if (state.needsRestart) this.restart();
      else this.sendJob();
      if (reply.trace) state.onReplay?.(reply.trace);
    } else if (reply.needsLibrary && largerLibrary) {
      // A confined worker cannot download anything, so a new one does, and runs the job again.
      this.library = largerLibrary;
      job?.onNews?.("Python charge le reste de sa bibliothèque…");
      this.restart();
    } else {
      this.finish(reply);
      const { needsRestart, report } = reply;
      if (report?.hasReplay && job?.onReplay) {
        this.state = { name: "replaying", onReplay: job.onReplay, needsRestart };
        this.post({ type: "replay" });
      } else if (needsRestart) this.restart();
      else this.sendJob();
    }
  }

  /** A job that only waits behind a replay goes to the next worker. */
  private interrupt(interruption: Outcome["interruption"]): void {
    if (this.state.name === "working") this.finish({ interruption });
    this.restart();
  }

  private fail(failure: Failure): void {
    const isLibraryAtFault = this.library !== this.loadedLibrary;
    this.library = this.loadedLibrary = isLibraryAtFault ? this.loadedLibrary : "trimmed";
    this.endWorker(isLibraryAtFault ? "off" : "failed");
    this.finish({ error: `${FAILURES[failure]} Vous pouvez réessayer.`, isDown: true });
  }

  private finish(outcome: Outcome): void {
    this.job?.resolve(outcome);
    this.job = undefined;
  }

  private restart(): void {
    this.endWorker("off");
    this.start();
  }

  private endWorker(name: "off" | "failed"): void {
    clearTimeout(this.deadline);
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.state = { name };
  }
}
