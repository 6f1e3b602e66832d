/** A cell as `[row, column]`, from 1. */
export type RowColumn = [number, number];
/** A cell as `[x, y]`, from 0, which is how boards are drawn. */
export type XY = [number, number];
export type Direction = "left" | "right" | "up" | "down";

export const OFFSETS: Record<Direction, XY> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

export function toXY([row, column]: RowColumn): XY {
  return [column - 1, row - 1];
}

export function same(a: XY, b: XY | null | undefined): boolean {
  return a[0] === b?.[0] && a[1] === b[1];
}

/** 0, 1, … up to `count`, which is left out. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** The cells of `rows` that hold one of `marks`. */
export function cellsHolding(rows: string[], marks: string): XY[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((mark, x): XY[] => (marks.includes(mark) ? [[x, y]] : [])),
  );
}

/** A line through the middle of these cells, in an overlay's units. */
export function trail(cells: XY[], shift = 0): string {
  const points = cells.map(([x, y]) => `${x * 100 + 50 + shift} ${y * 100 + 50 - shift}`);
  return points.length > 0 ? `M${points.join("L")}` : "";
}
