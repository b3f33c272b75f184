/** The teacher's form, kept in the browser as it was typed. */
import type { ActivityFields } from "../python/protocol";
import type { Listener } from "./kept-value";
import { KeptWork } from "./kept-work";

type PartFields = ActivityFields["parts"][number];

/** The fields of a new form, and of a new step of each kind. */
export interface Blanks {
  form: ActivityFields;
  blanks: Record<PartFields["kind"], PartFields>;
}

export function keptForm({ form, blanks }: Blanks, listener: Listener<{ fields: ActivityFields }>) {
  const blank = JSON.stringify(form);
  return new KeptWork<{ fields: ActivityFields }>(
    "preparation",
    {
      version: 2,
      read(stored) {
        // Version 1 lacks the newer fields, and its statements are plain text.
        const fields = completed(stored.fields, { ...form, is_formatted: false });
        if (!stored.fields || !Array.isArray(fields?.parts)) return undefined;
        const parts = fields.parts.flatMap((part) => completed(part, blanks[part?.kind]) ?? []);
        return parts.length === fields.parts.length ? { fields: { ...fields, parts } } : undefined;
      },
      content: ({ fields }) => (JSON.stringify(fields) === blank ? "" : JSON.stringify(fields)),
    },
    listener,
  );
}

/** The model with these values. Undefined if one is not of its type. */
function completed<Model extends object>(values: unknown, model?: Model): Model | undefined {
  const whole = { ...model, ...Object(values) };
  const fits = ([key, each]: [string, unknown]) => typeof whole[key] === typeof each;
  return model && Object.entries(model).every(fits) ? whole : undefined;
}
