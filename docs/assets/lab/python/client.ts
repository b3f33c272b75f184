/** The page's side of the shared worker. */
import { storeEssentials } from "../offline/register";
import { FAILURES, type Failure } from "./failures";
import type { Endpoints } from "./protocol";
import { EngineDown, type PythonState } from "./queue";

export type FromWorker =
  | { type: "progress"; share: number }
  | { type: "ready" }
  | { type: "failed"; failure: Failure }
  | { type: "report"; explored: number }
  | { type: "reply"; text: string };

/** The engine's own French answer to a request that it cannot honour. */
export class Refusal extends Error {}

/** The engine crashed on this very request, or never finished it. */
export class FatalRequest extends EngineDown {}

interface SentRequest {
  text: string;
  resolve(result: never): void;
  reject(error: Error): void;
  onReport?: (explored: number) => void;
  hasCrashed?: boolean;
}

declare global {
  /** A worker that head-start.html has started, and what it has said so far. */
  var headStart: { worker: Worker; missed: (MessageEvent<FromWorker> | Event)[] } | undefined;
}

/** Fires `change` whenever its state or its progress does. */
class Engine extends EventTarget {
  state: PythonState["state"] = "idle";
  progress = 0;
  failure = "";
  private worker?: Worker;
  private sent: SentRequest[] = []; // the worker answers in order

  start(): void {
    if (this.state === "loading" || this.state === "ready") return;
    this.spawn(this.state === "failed" ? "retry" : "first");
  }

  /** The worker's name says whether it may use the snapshot and the cached files. */
  private spawn(name: "first" | "restart" | "retry"): void {
    this.worker?.terminate();
    this.progress = 0;
    this.setState("loading");
    const early = globalThis.headStart;
    globalThis.headStart = undefined;
    try {
      const script = new URL(WORKERS.engine?.[0] ?? "", import.meta.url);
      this.worker = early?.worker ?? new Worker(script, { type: "module", name });
    } catch {
      this.fail("browser");
      return;
    }
    const listen = (event: MessageEvent<FromWorker> | Event) => {
      event.preventDefault();
      if ("data" in event) this.receive(event.data);
      else if (this.state === "ready") this.recover();
      else this.fail("network");
    };
    this.worker.onmessage = this.worker.onerror = listen;
    for (const event of early?.missed ?? []) listen(event);
  }

  /** Asks an endpoint of hanoi_core/endpoints.py. Widgets go through a `RequestQueue`. */
  ask<Name extends keyof Endpoints>(
    view: Name,
    request: Endpoints[Name]["request"],
    onReport?: (explored: number) => void,
  ): Promise<Endpoints[Name]["view"]> {
    return new Promise((resolve, reject) => {
      const text = JSON.stringify({ view, ...request });
      this.sent.push({ text, resolve, reject, onReport });
      if (this.state === "ready") this.worker?.postMessage(text);
      else this.start();
    });
  }

  /** Gives up on the request under way. The others go to a new worker. */
  abandon(): void {
    this.sent.shift()?.reject(new FatalRequest(FAILURES.crash));
    this.spawn("first");
  }

  private receive(message: FromWorker): void {
    if (message.type === "progress") {
      this.progress = message.share;
      this.setState("loading");
    } else if (message.type === "ready") {
      for (const { text } of this.sent) this.worker?.postMessage(text);
      this.setState("ready");
      storeEssentials();
    } else if (message.type === "failed") {
      this.fail(message.failure);
    } else if (message.type === "report") {
      this.sent[0]?.onReport?.(message.explored);
    } else {
      const reply = JSON.parse(message.text);
      const request = this.sent.shift();
      if ("error" in reply) request?.reject(new Refusal(reply.error));
      else request?.resolve(reply.result as never);
    }
  }

  /** Every request carries its whole state, so it can be sent again to a new worker. */
  private recover(): void {
    const [fatal] = this.sent;
    if (fatal?.hasCrashed) {
      this.sent.shift()?.reject(new FatalRequest(FAILURES.crash));
      this.fail("crash");
      return;
    }
    if (fatal) fatal.hasCrashed = true;
    this.spawn("restart");
  }

  private fail(failure: Failure): void {
    this.worker?.terminate();
    this.failure = FAILURES[failure];
    for (const { reject } of this.sent.splice(0)) reject(new EngineDown(this.failure));
    this.setState("failed");
  }

  private setState(state: PythonState["state"]): void {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

export const engine = new Engine();
