import type { GameView, LabRequest } from "../../python/protocol";

export type Action = LabRequest["action"];
export type Tone = GameView["tone"];

/** A function is called when its turn in the queue comes, and may find that it has no action. */
export type Input = Action | (() => Action | undefined);

/** What a lab lends to its parts. */
export interface Host {
  act(input: Input): void;
  /** Goes through the queue without disturbing the hand or the solution. */
  submit(input: Input, onDone?: () => void): void;
  /** Aborted when the lab is destroyed. */
  signal: AbortSignal;
  view(): GameView;
  say(message: string, tone?: Tone): void;
}
