/** Each day's puzzle stores its own game, so without a limit they would fill storage. */
import * as storage from "./local-storage";

const MOST_KEPT = 60;
const DAILY_GAME = /^partie:defi-[^:]+$/;

/** Keeps the latest dates, and the game named `current`. Stars are stored apart, and stay. */
export function forgetOldDailyGames(current: string): void {
  const keys = storage.keysStartingWith("partie:").filter((key) => DAILY_GAME.test(key));
  for (const key of keys.sort().slice(0, -MOST_KEPT)) {
    if (key === `partie:${current}`) continue;
    for (const each of [key, ...storage.keysStartingWith(`${key}:`)]) storage.remove(each);
  }
}
