/** A typed or written answer, kept in the browser. */
import type { Listener } from "./kept-value";
import { KeptWork } from "./kept-work";

export interface TypedAnswer {
  text: string;
  /** Whether this text was sent. The verdict is not stored: it is asked for again. */
  sent: boolean;
}

export function keptAnswer(name: string, listener: Listener<TypedAnswer>) {
  return new KeptWork<TypedAnswer>(
    `answer:${name}`,
    {
      version: 1,
      read: ({ text, sent }) =>
        typeof text === "string" ? { text, sent: sent === true } : undefined,
      content: ({ text }) => text.trim(),
    },
    listener,
  );
}
