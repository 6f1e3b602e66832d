// What is kept of the lesson: each grid, with the work done on it.

import type { RowColumn } from "../../../shared/board/geometry";
import { translate as t } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import type { Reply } from "../../../shared/engine/protocol";
import { Keeper } from "../../../shared/storage/kept";
import { type Fields, isFields } from "../../../shared/storage/local";
import { shelf } from "../../../shared/storage/RecentDialog";
import { closeDialog } from "../../../shared/ui/Dialog";
import { go } from "../../../shared/ui/route";
import type { LessonOf } from "../protocol";

export const PARTS = ["watch", "practise", "compare"] as const;
export type Part = (typeof PARTS)[number];
export type Worked = Reply<"cheese.lesson">;

/** A pupil's own table and path. */
export interface Attempt {
  /** How many cells are filled, in reading order. */
  filled: number;
  /** The cells that were stepped back to, from the end. */
  back: RowColumn[];
  slips: number;
  /** How many answers were given away. */
  shown: number;
}

export const NO_ATTEMPT: Attempt = { filled: 0, back: [], slips: 0, shown: 0 };

export interface Visit extends Attempt, LessonOf {
  part: Part;
}

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

function isCell(value: unknown): boolean {
  return Array.isArray(value) && value.length === 2 && value.every(isCount);
}

function isVisit(value: Fields): value is Fields & Visit {
  return (
    typeof value.code === "string" &&
    PARTS.some((part) => part === value.part) &&
    [value.filled, value.slips, value.shown].every(isCount) &&
    Array.isArray(value.back) &&
    value.back.every(isCell)
  );
}

export const visits = new Keeper<Visit>(
  "cheese.lesson",
  (fields) => (isVisit(fields) ? fields : null),
  {
    lesson: ({ from_zero, grids }) =>
      Array.isArray(grids)
        ? grids.reverse().map((grid) => (isFields(grid) ? { ...grid, from_zero } : grid))
        : null,
  },
);

/** Changes the visit that this tab holds. */
export function update(change: Partial<Visit>): void {
  if (visits.held.value) {
    visits.change({ ...visits.held.value.data, ...change });
  }
}

/** Turns to a grid, with the latest work on it. Throws if the engine cannot teach it. */
export function turnTo(code: string, change: Partial<Visit>): void {
  const held = visits.held.value?.data;
  if (held?.code !== code) {
    ask("cheese.lesson", { code });
    const known = visits.all().find(({ data }) => data.code === code)?.data;
    visits.begin(known ?? { code, from_zero: held?.from_zero, part: "watch", ...NO_ATTEMPT });
  }
  update(change);
}

/** Where a reload or a link finds this grid. */
export function addressOf({ code, from_zero }: LessonOf): string {
  return `lesson/${code}${from_zero ? "/0" : ""}`;
}

/** Shows another grid, at the same part of the lesson. */
export function teach(code: string, change: Partial<Visit> = {}): void {
  turnTo(code, { part: visits.held.value?.data.part ?? "watch", ...change });
  closeDialog();
  go(addressOf(visits.held.value?.data ?? { code }));
}

export const lessonShelf = shelf(visits, {
  describe({ code, filled }) {
    const { grid, fill } = ask("cheese.lesson", { code });
    const progress = t("page.lesson.progress", { filled, count: fill.length });
    return {
      title: `${t("page.lesson")} · ${grid.length}×${grid[0]?.length}`,
      detail: `${progress} · ${grid.flat().slice(0, 6).join(" ")}…`,
    };
  },
  show: (visit) => go(addressOf(visit)),
});
