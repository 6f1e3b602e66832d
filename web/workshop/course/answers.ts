// Release 1.1 kept teachers' exercises whole, in the browser and in work files. Each gives its
// pupils' copy, and the rest is only handed back as a download.

import { Keeper } from "../../shared/storage/kept";
import { clearings, retire } from "../../shared/storage/local";
import { Store } from "../../shared/ui/store";
import { copyOf, interpretOwn, type Own, pupilsCopies, taskOfOwn, whyRefused } from "./exercises";

const storedWhole = new Keeper("exercise", interpretOwn);

/** The versions of the exercises that wait to be handed back, the latest first. */
export const toHandBack = new Store<Own[]>([]);
clearings.subscribe(() => toHandBack.set([]));

/** Keeps the pupils' copy of an exercise that dates from `at`. True if that is all of it, and is stored. */
export function takeEarlier(own: Own, at: number): boolean {
  const task = whyRefused(own) === undefined ? taskOfOwn(own) : null;
  const isStored = task !== null && pupilsCopies.add(copyOf(task), at);
  if (task?.is_pupils_copy) {
    return isStored;
  }
  const others = toHandBack.value.filter((other) => JSON.stringify(other) !== JSON.stringify(own));
  toHandBack.set([own, ...others]);
  return false;
}

/** Does so for all that 1.1 stored. It needs the engine. */
export function takeStoredExercises(): void {
  for (const { name, data, at } of storedWhole.all().reverse()) {
    retire(name, takeEarlier(data, at));
  }
}

/** Removes from the browser every whole version of an exercise that has been downloaded. */
export function forgetWhole(id: string): void {
  for (const kept of storedWhole.all().filter(({ data }) => data.id === id)) {
    storedWhole.forget(kept);
  }
  toHandBack.set(toHandBack.value.filter((own) => own.id !== id));
}
