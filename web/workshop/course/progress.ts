// How far a pupil has come in each exercise. It only ever goes up.

import { type Fields, isFields, onWrittenElsewhere, read, write } from "../../shared/storage/local";
import { Store } from "../../shared/ui/store";
import { type Pupil, progressEntry, working } from "./pupils";

/**
 * `EXERCISE` is 1 once it is done, `EXERCISE/FUNCTION` counts the hints that were opened, and
 * `EXERCISE/#model` is 1 once the model answer was.
 */
export type Progress = Record<string, number>;

export function interpretProgress({ reached }: Fields): Progress | null {
  const isCount = (entry: [string, unknown]): entry is [string, number] =>
    typeof entry[1] === "number";
  return isFields(reached) ? Object.fromEntries(Object.entries(reached).filter(isCount)) : null;
}

export function progressOf(pupil: Pupil | null): Progress {
  return (pupil && read(progressEntry(pupil.id), interpretProgress)) ?? {};
}

/** That of whoever works in this tab. */
export const progress = new Store(progressOf(working.value));

function reloadProgress(): void {
  progress.set(progressOf(working.value));
}

export function advance(gains: Progress): void {
  const reached = progressOf(working.value);
  for (const [name, count] of Object.entries(gains)) {
    reached[name] = Math.max(count, reached[name] ?? 0);
  }
  if (working.value && Object.keys(reached).length > 0) {
    write(progressEntry(working.value.id), { reached });
    reloadProgress();
  }
}

onWrittenElsewhere("course", reloadProgress);
working.subscribe(reloadProgress);
