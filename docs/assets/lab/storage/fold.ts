/** Whether the lesson's « Aides et réglages » is open. */
import { KeptValue, type Listener } from "./kept-value";

interface Stored {
  isOpen: boolean;
}

export function keptFold(listener: Listener<Stored>) {
  return new KeptValue<Stored>(
    "fold",
    { version: 1, read: ({ isOpen }) => ({ isOpen: isOpen === true }) },
    listener,
  );
}
