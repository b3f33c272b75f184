/** Tells when the reader has searched long enough to be offered a hint. */
import type { LabRequest } from "../../python/protocol";

export type ActionType = LabRequest["action"]["type"];

const PATIENCE_MS = 60_000;
/** Going back says more about a difficulty than playing on does. */
const EFFORT: Partial<Record<ActionType, number>> = { play: 1, block: 1, undo: 2, restart: 3 };

export class HintOffer {
  private effortLeft = Infinity;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onTimeout: () => void) {}

  get isDue(): boolean {
    return this.effortLeft <= 0;
  }

  /** The offer will be due after that many gestures, or a minute after the first. */
  begin(gestures: number): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.effortLeft = gestures;
  }

  note(action: ActionType): void {
    this.effortLeft -= EFFORT[action] ?? 0;
    this.timer ??= setTimeout(() => {
      this.effortLeft = 0;
      this.onTimeout();
    }, PATIENCE_MS);
  }
}
