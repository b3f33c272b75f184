/** Whether an exercise was passed. The value exists from the first attempt on. */
import { KeptValue, type Listener } from "./kept-value";

interface ExerciseProgress {
  isPassed: boolean;
}

export function keptProgress(name: string, listener: Listener<ExerciseProgress>) {
  return new KeptValue<ExerciseProgress>(
    `exercise:${name}`,
    { version: 1, read: ({ isPassed }) => ({ isPassed: isPassed === true }) },
    listener,
  );
}
