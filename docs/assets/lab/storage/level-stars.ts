/** The most stars won at each level. docs/dev/formats.md has the format. */
import { type Format, KeptValue, type Listener } from "./kept-value";

export const MOST_STARS = 3;

interface Stored {
  /** By the level's name, which stays the same if levels are added or moved. */
  stars: Record<string, number>;
}

const FORMAT: Format<Stored> = {
  version: 1,
  read({ stars }) {
    const isTable = typeof stars === "object" && stars !== null;
    const isValid = isTable && Object.values(stars).every((count) => [1, 2, 3].includes(count));
    return isValid ? { stars: stars as Stored["stars"] } : undefined;
  },
};

export class LevelStars {
  private readonly kept: KeptValue<Stored>;

  constructor(listener: Listener<Stored>) {
    this.kept = new KeptValue("levels", FORMAT, listener);
  }

  all(): Stored["stars"] {
    return this.kept.load()?.stars ?? {};
  }

  /** Keeps the count if it is the level's best. */
  submit(level: string, count: number): void {
    const stars = this.all();
    if (count > (stars[level] ?? 0)) this.kept.save({ stars: { ...stars, [level]: count } });
  }
}
