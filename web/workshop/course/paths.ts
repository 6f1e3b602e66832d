// The order in which a pupil takes the exercises.

import { builtIn, classPage } from "./contents";
import { type Item, setItems } from "./exercises";
import { type Progress, progress } from "./progress";
import type { Pupil } from "./pupils";
import { begun, codeOf } from "./work";

export interface Path {
  /** As exercises give it. Empty on a class's page. */
  level: string;
  /** What everybody does, in order. */
  steps: Item[];
  /** The level's other exercises, which come after. */
  extras: Item[];
}

/** A class's page has its teacher's. The whole course has one for each ready selection. */
export function paths(): Path[] {
  const items = setItems();
  if (classPage) {
    return [{ level: "", steps: items, extras: [] }];
  }
  return builtIn.sequences.map(({ exercises }) => {
    const steps = exercises.flatMap((name) => items.find(({ id }) => id === name) ?? []);
    const level = steps[0]?.level ?? "";
    const extras = items.filter((item) => item.level === level && !steps.includes(item));
    return { level, steps, extras };
  });
}

export function holds({ steps, extras }: Path, id: string | undefined): boolean {
  return [...steps, ...extras].some((item) => item.id === id);
}

/** The first that is left to do after `id`. Those that were skipped come next, and then the extras. */
function following({ steps, extras }: Path, reached: Progress, id?: string): Item | undefined {
  const from = (items: Item[]): Item[] => {
    const rank = items.findIndex((item) => item.id === id);
    return [...items.slice(rank + 1), ...items.slice(0, Math.max(0, rank))];
  };
  return [...from(steps), ...from(extras)].find(({ workId }) => !reached[workId]);
}

/** Where a success leads; nowhere if that exercise is on no path, or if its path is finished. */
export function nextAfter(id: string): Item | undefined {
  const path = paths().find((each) => holds(each, id));
  return path && following(path, progress.value, id);
}

/** Those of `items` for which the pupil has some code, the latest first. */
export function workedOn(pupil: Pupil, items: Item[]): Item[] {
  const started = begun(pupil);
  return items
    .filter(({ workId }) => started.includes(workId))
    .map((item) => ({ item, at: codeOf(pupil, item.workId).all()[0]?.at ?? 0 }))
    .sort((a, b) => b.at - a.at)
    .map(({ item }) => item);
}

/** The exercise that the pupil left unfinished last, on `path` or among `own`, or else what follows. */
export function nextStep(pupil: Pupil, path: Path, own: Item[]): Item | undefined {
  const reached = progress.value;
  const unfinished = own.filter(({ workId }) => !reached[workId]);
  const [last] = workedOn(pupil, [...unfinished, ...path.steps, ...path.extras]);
  return last && !reached[last.workId] ? last : following(path, reached, last?.id);
}
