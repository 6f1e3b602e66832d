import type { RowColumn } from "../../../../shared/board/geometry";
import type { LessonOf, LessonStep } from "../../protocol";
import type { Worked } from "../progress";

/** The step that fills `cell`. */
export function stepAt(lesson: Worked, [row, column]: RowColumn): LessonStep | undefined {
  return lesson.fill[(row - 1) * (lesson.grid[0]?.length ?? 0) + column - 1];
}

/** `(2,3)`, in the lesson's numbering. */
export function cellName([row, column]: RowColumn, { from_zero }: LessonOf): string {
  return from_zero ? `(${row - 1},${column - 1})` : `(${row},${column})`;
}
