import { find, setText } from "../dom";
import { engine } from "./client";

/** Drives the `python_status` template macro: progress, or a failure and its retry. */
export class PythonStatus {
  private readonly box: HTMLElement;
  private waiting = false;
  private work = "";
  private meanwhile = "";

  constructor(widget: HTMLElement, signal?: AbortSignal) {
    this.box = find(widget, ".python-status");
    find(this.box, "button").addEventListener("click", () => engine.start());
    engine.addEventListener("change", () => this.render(), { signal });
    this.render();
  }

  /**
   * Whether something that the reader asked for is held up until Python arrives.
   * If not, `meanwhile` says what can be done without it.
   */
  setWaiting(waiting: boolean, meanwhile = ""): void {
    this.waiting = waiting;
    this.meanwhile = waiting ? "" : meanwhile;
    this.render();
  }

  /** A long computation under way; empty once it is over. */
  setWork(text: string): void {
    this.work = text;
    this.render();
  }

  private render(): void {
    const failed = engine.state === "failed";
    const loading = engine.state === "loading";
    this.box.hidden = !failed && !loading && !this.work;
    if (this.box.hidden) return;
    this.box.dataset.kind = failed ? "failed" : this.waiting ? "waiting" : "quiet";
    const news = this.waiting ? "Chargement… encore un instant." : "Chargement…";
    const absence = `${failed ? engine.failure : news} ${this.meanwhile}`.trim();
    setText(find(this.box, "span"), failed || loading ? absence : this.work);
    find(this.box, "button").hidden = !failed;
    const bar = find<HTMLProgressElement>(this.box, "progress");
    bar.hidden = failed;
    if (loading && engine.progress < 1) bar.value = engine.progress;
    else bar.removeAttribute("value");
  }
}
