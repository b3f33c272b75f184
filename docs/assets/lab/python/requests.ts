import { engine, Refusal } from "./client";
import type { Endpoints } from "./protocol";
import { Queue } from "./queue";
import { PythonStatus } from "./status";

interface Request<Name extends keyof Endpoints> {
  /** Called when its turn comes, so that it can build on the view before. */
  body(): Endpoints[Name]["request"] | Promise<Endpoints[Name]["request"]>;
  onView(view: Endpoints[Name]["view"]): void;
  onRefusal?(message: string): void;
  /** See `Job`: a slider's next position, for example, replaces the one that is waiting. */
  topic?: string;
}

/** A widget's requests to one endpoint. The widget's `python_status`, if any, shows the wait. */
export class RequestQueue<Name extends keyof Endpoints> {
  private readonly queue: Queue;

  constructor(
    widget: HTMLElement,
    private readonly endpoint: Name,
    signal?: AbortSignal,
  ) {
    const status = widget.querySelector(".python-status") && new PythonStatus(widget, signal);
    this.queue = new Queue(engine, () => status?.setWaiting(this.queue.isWaiting), signal);
  }

  ask({ body, onView, onRefusal, topic }: Request<Name>): void {
    const run = async () => {
      try {
        onView(await engine.ask(this.endpoint, await body()));
      } catch (error) {
        if (!(error instanceof Refusal && onRefusal)) throw error;
        onRefusal(error.message);
      }
    };
    this.queue.add({ run, topic });
  }
}
