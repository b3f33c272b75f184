/** The kinds of work, as in hanoi_core/classroom/kinds/. */
import { board } from "./board";
import type { Kind, KindName } from "./kind";
import { program } from "./program";
import { question } from "./question";

const KINDS: { [Name in KindName]: Kind<Name> } = { board, program, question };

export function kindNamed<Name extends KindName>(name: Name): Kind<Name> {
  return KINDS[name];
}
