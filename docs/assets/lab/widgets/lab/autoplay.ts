/** « Lancer la solution »: asks for one step after another, at the chosen pace. */

import type { GameView } from "../../python/protocol";
import type { Action } from "./actions";
import type { CurrentGame } from "./current-game";

const FRAME_MS = 50;
const MOST_STEPS_AT_ONCE = 12;

export class Autoplay {
  isRunning = false;
  private asked?: { action: Action; withdraw(): void };
  private askedAt = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly game: CurrentGame,
    readonly intervalMs: () => number,
    readonly onChange: () => void,
  ) {}

  start(): void {
    if (this.isRunning) return;
    this.isRunning = true;
    this.askedAt = performance.now();
    this.onChange();
    this.step();
  }

  /** A step already played stays played, and its disc finishes its flight. */
  pause(): void {
    if (!this.isRunning) return;
    this.isRunning = false;
    clearTimeout(this.timer);
    this.asked?.withdraw();
    this.asked = undefined;
    this.onChange();
  }

  onView(view: GameView, action?: Action): void {
    if (!action || action !== this.asked?.action) return;
    if (view.won || view.tone === "refusal") this.pause();
    else
      this.timer = setTimeout(
        () => this.step(),
        this.askedAt + this.intervalMs() - performance.now(),
      );
  }

  private step(): void {
    const [now, interval] = [performance.now(), this.intervalMs()];
    // Faster than the screen can draw, several steps go at once to keep the pace.
    const due = interval < FRAME_MS ? Math.round((now - this.askedAt) / interval) : 1;
    this.askedAt = now;
    const action: Action = { type: "step", count: Math.min(Math.max(due, 1), MOST_STEPS_AT_ONCE) };
    this.asked = { action, withdraw: this.game.submit(action) };
  }
}
