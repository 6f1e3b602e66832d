import type { LessonOf, LessonStep } from "../../../shared/engine/protocol";
import type { RowColumn } from "../../../shared/engine/views";
import type { Worked } from "./useReply";

export function same(a: RowColumn, b: RowColumn | null | undefined): boolean {
  return a[0] === b?.[0] && a[1] === b[1];
}

/** The step that fills `cell`. */
export function stepAt(lesson: Worked, [row, column]: RowColumn): LessonStep | undefined {
  return lesson.fill[(row - 1) * (lesson.grid[0]?.length ?? 0) + column - 1];
}

/** `(2,3)`, in the lesson's numbering. */
export function cellName([row, column]: RowColumn, { from_zero }: LessonOf): string {
  return from_zero ? `(${row - 1},${column - 1})` : `(${row},${column})`;
}
