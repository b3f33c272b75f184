/** The teacher's form, kept in the browser as it was typed. */
import type { ActivityFields, BoardFields, ProgramFields } from "../python/protocol";
import type { Listener } from "./kept-value";
import { KeptWork } from "./kept-work";

/** The fields of a new form, and of a new part of each kind. */
export interface Blanks {
  form: ActivityFields;
  board: BoardFields;
  program: ProgramFields;
}

export function keptForm(blanks: Blanks, listener: Listener<{ fields: ActivityFields }>) {
  const isPart = (part: unknown) => isLike(part, blanks.board) || isLike(part, blanks.program);
  const isForm = (fields: unknown): fields is ActivityFields =>
    isLike(fields, blanks.form) && Array.isArray(fields.parts) && fields.parts.every(isPart);
  const blank = JSON.stringify(blanks.form);
  return new KeptWork<{ fields: ActivityFields }>(
    "preparation",
    {
      version: 1,
      read: ({ fields }) => (isForm(fields) ? { fields } : undefined),
      content: ({ fields }) => (JSON.stringify(fields) === blank ? "" : JSON.stringify(fields)),
    },
    listener,
  );
}

function isLike<Model extends object>(value: unknown, model: Model): value is Model {
  return Object.entries(model).every(([key, each]) => typeof Object(value)[key] === typeof each);
}
