import type { PlayedGame } from "../storage/saved-game";
import { engine } from "./client";

/** A game's whole text. It waits for Python only if moves were played before Python arrived. */
export async function gameText({ game, early }: PlayedGame): Promise<string> {
  if (!early.length) return game;
  const request = { lab: "", game, early, now: Date.now() };
  return (await engine.ask("lab", { ...request, action: { type: "look" } })).game;
}
