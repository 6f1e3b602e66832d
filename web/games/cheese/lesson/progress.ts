// What the browser remembers of the lesson: the numbering, and the work on the last few grids.

import type { RowColumn } from "../../../shared/engine/views";
import {
  type Fields,
  isFields,
  onWrittenElsewhere,
  read,
  write,
} from "../../../shared/storage/local";
import { Store } from "../../../shared/ui/store";

const NAME = "lesson";
const GRIDS_KEPT = 12;

export const PARTS = ["watch", "practise", "compare"] as const;
export type Part = (typeof PARTS)[number];

/** A pupil's own table and path. */
export interface Work {
  /** How many cells are filled, in reading order. */
  filled: number;
  /** The cells that were stepped back to, from the end. */
  back: RowColumn[];
  slips: number;
  /** How many answers were given away. */
  shown: number;
}

export const NO_WORK: Work = { filled: 0, back: [], slips: 0, shown: 0 };

interface Visit extends Work {
  code: string;
  part: Part;
}

interface Memory {
  from_zero: boolean;
  /** The latest first. */
  grids: Visit[];
}

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

function isCell(value: unknown): boolean {
  return Array.isArray(value) && value.length === 2 && value.every(isCount);
}

function isVisit(value: unknown): value is Visit {
  return (
    isFields(value) &&
    typeof value.code === "string" &&
    PARTS.some((part) => part === value.part) &&
    [value.filled, value.slips, value.shown].every(isCount) &&
    Array.isArray(value.back) &&
    value.back.every(isCell)
  );
}

function interpret({ from_zero, grids }: Fields): Memory | null {
  const sound = typeof from_zero === "boolean" && Array.isArray(grids) && grids.every(isVisit);
  return sound ? { from_zero, grids } : null;
}

/** Read afresh each time, so that a tab keeps what another did on other grids. */
export function recall(): Memory {
  return read(NAME, interpret) ?? { from_zero: false, grids: [] };
}

/** Counts the changes that other tabs made. */
export const changesElsewhere = new Store(0);
onWrittenElsewhere(NAME, () => changesElsewhere.set(changesElsewhere.value + 1));

export function workOn(code: string): Work {
  const { filled, back, slips, shown } = visitOf(code);
  return { filled, back, slips, shown };
}

export function visitOf(code: string): Visit {
  return recall().grids.find((grid) => grid.code === code) ?? { code, part: "watch", ...NO_WORK };
}

export function remember(code: string, change: Work | { part: Part }): void {
  const memory = recall();
  const others = memory.grids.filter((grid) => grid.code !== code);
  // Grids that were only looked at are forgotten first.
  const worked = others.filter((grid) => grid.filled > 0);
  const grids = [{ ...visitOf(code), ...change }, ...worked].slice(0, GRIDS_KEPT);
  write(NAME, { ...memory, grids });
}

export function rememberNumbering(from_zero: boolean): void {
  write(NAME, { ...recall(), from_zero });
}
