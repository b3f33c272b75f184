/** The last game won on the lesson, which its proof shows. docs/dev/formats.md has the format. */
import { type Format, KeptValue, type Listener } from "./kept-value";

interface WonGame {
  game: string;
}

const FORMAT: Format<WonGame> = {
  version: 1,
  read: ({ game }) => (typeof game === "string" ? { game } : undefined),
};

export function keptWonGame(listener: Listener<WonGame>): KeptValue<WonGame> {
  return new KeptValue("won-game", FORMAT, listener);
}
