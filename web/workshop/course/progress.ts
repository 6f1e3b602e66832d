// How far the pupil has come in each exercise, kept as `marelle.course`. It only ever goes up.

import {
  clearings,
  type Fields,
  isFields,
  onWrittenElsewhere,
  read,
  write,
} from "../../shared/storage/local";
import { Store } from "../../shared/ui/store";

/** `EXERCISE` is 1 once it is done, and `EXERCISE/FUNCTION` counts the hints that were opened. */
export type Progress = Record<string, number>;

export function interpretProgress({ reached }: Fields): Progress | null {
  const isCount = (entry: [string, unknown]): entry is [string, number] =>
    typeof entry[1] === "number";
  return isFields(reached) ? Object.fromEntries(Object.entries(reached).filter(isCount)) : null;
}

function stored(): Progress {
  return read("course", interpretProgress) ?? {};
}

export const progress = new Store(stored());

export function advance(gains: Progress): void {
  const reached = stored();
  for (const [name, count] of Object.entries(gains)) {
    reached[name] = Math.max(count, reached[name] ?? 0);
  }
  write("course", { reached });
  progress.set(reached);
}

onWrittenElsewhere("course", () => progress.set(stored()));
clearings.subscribe(() => progress.set({}));
