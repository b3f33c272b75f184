/** The two transfers that a reader has marked in a won game, kept in the browser. */
import type { TransfersRequest } from "../python/protocol";
import { KeptValue, type Listener } from "./kept-value";

export type MarkedGame = Pick<TransfersRequest, "game" | "marks">;

export function keptTransfers(lab: string, listener: Listener<MarkedGame>) {
  return new KeptValue<MarkedGame>(
    `transfers:${lab}`,
    {
      version: 1,
      read({ game, marks }) {
        if (typeof game !== "string" || !Array.isArray(marks)) return undefined;
        const [first, last] = marks.map((mark) => (Number.isInteger(mark) ? mark : null));
        return { game, marks: [first ?? null, last ?? null] };
      },
    },
    listener,
  );
}
