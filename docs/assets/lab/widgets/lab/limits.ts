/** The line that shows a game's budget and counts its time down. */
import { find, setText } from "../../dom";
import type { GameView } from "../../python/protocol";

export class Limits {
  private ticking?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly line: HTMLElement,
    private readonly onDeadline: () => void,
    signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => clearTimeout(this.ticking));
  }

  show({ challenge }: GameView): void {
    this.line.hidden = !challenge.budget && !challenge.seconds;
    this.line.toggleAttribute("data-failed", challenge.failed);
    setText(find(this.line, "[role=status]"), challenge.text);
    this.tick(challenge.deadline);
  }

  private tick(deadline: number): void {
    clearTimeout(this.ticking);
    const left = deadline - Date.now();
    const seconds = Math.ceil(left / 1000);
    const clock = `${Math.floor(seconds / 60)}\u00a0min ${seconds % 60}\u00a0s`;
    setText(find(this.line, "[role=timer]"), left > 0 ? `Temps restant\u00a0: ${clock}` : "");
    if (left > 0) this.ticking = setTimeout(() => this.tick(deadline), left % 1000 || 1000);
    else if (deadline) this.onDeadline();
  }
}
