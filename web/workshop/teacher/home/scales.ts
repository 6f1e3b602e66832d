// A scale as a recipe holds it. Its figures are texts, as the teacher types them.

import { isFields } from "../../../shared/storage/local";
import type { Task } from "../../course/exercises";
import { type Class, classMarkedWith } from "../classes";
import type { Group } from "../group";
import type { Criterion } from "../protocol";
import { term } from "../term/term";

type Line = Pick<Criterion, "key" | "title" | "worth">;

export interface SavedScale {
  out_of: string;
  criteria: Line[];
}

/** What holds an exercise's scale: its column of the class's table, which started from its own class's. */
export function scaledGroupOf(task: Task): Group {
  const column = term.view.columns.find(({ id, exercise }) => id === task.workId && exercise);
  return column ? term.groupOf(column.exercise) : classMarkedWith(task);
}

export function scaleOf({ view }: Group): SavedScale {
  const criteria = view.criteria.map(({ key, title, worth }) => ({ key, title, worth }));
  return { out_of: view.out_of, criteria };
}

function isFigure(value: unknown): value is string {
  return typeof value === "string" && /^\d{1,4}([.,]\d\d?)?$/.test(value);
}

function isLine(value: unknown): value is Line {
  const { key, title, worth } = isFields(value) ? value : ({} as Partial<Line>);
  return typeof key === "string" && typeof title === "string" && isFigure(worth);
}

export function interpretScale(value: unknown): SavedScale | null {
  const { out_of, criteria } = isFields(value) ? value : ({} as Partial<SavedScale>);
  const isWhole = isFigure(out_of) && Array.isArray(criteria) && criteria.every(isLine);
  return isWhole ? { out_of, criteria } : null;
}

/** Gives that scale to a class that has no rows. */
export function applyScale(group: Class, { out_of, criteria }: SavedScale): void {
  group.clear();
  for (const { key, by_hand } of group.view.criteria) {
    const saved = criteria.find((line) => line.key === key);
    if (saved) {
      group.change({ change: "worth", key, text: saved.worth });
    } else if (by_hand) {
      group.change({ change: "remove_criterion", key });
    }
  }
  for (const { title, worth } of criteria.filter(({ key }) => key.startsWith("own "))) {
    group.change({ change: "add_criterion", text: title, worth });
  }
  group.change({ change: "worth", key: "", text: out_of });
}
