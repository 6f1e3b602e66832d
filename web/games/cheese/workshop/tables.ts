// Lays a pupil's own table over the grid, however it is kept and numbered.

import {
  type Change,
  latest,
  type Pair,
  type Recording,
  type Shape,
} from "../../../shared/replay/recording";

export interface Table {
  /** With pairs as row and column from 0. Those that are `assigned` fill a cell. */
  changes: Change[];
  /** What was taken from each index. */
  offset: number;
  /** How many cells end as C(i,j). */
  agreement: number;
  /** True if it fills from the last cell, so that it holds something else than C(i,j). */
  isBackwards: boolean;
}

function valueAt(truth: number[][], [row, column]: Pair): number | undefined {
  return truth[row]?.[column];
}

/** One list that serves for each row in turn: it is on the next one whenever its index goes back. */
function unrolled(fills: Change[], offset: number, columns: number): Change[] {
  let [row, last] = [offset, -1];
  return fills.map((change) => {
    const column = change.pair[1];
    row += column < last || (columns === 1 && column === last) ? 1 : 0;
    last = column;
    return { ...change, pair: [row, column] };
  });
}

function laid(changes: Change[], shape: Shape, offset: number, truth: number[][]): Table {
  const numbers = changes.filter(({ value }) => /^-?\d+(\.0)?$/.test(value ?? ""));
  // A table that only grows is filled by what is added to it.
  const isAssigned = numbers.some(({ assigned }) => assigned);
  const all = numbers.map((change) => ({ ...change, assigned: change.assigned || !isAssigned }));
  const fills = all.filter(({ assigned }) => assigned);
  const inside = (shape === "row" ? unrolled(fills, offset, truth[0]?.length ?? 0) : all)
    .map(
      (change): Change => ({ ...change, pair: [change.pair[0] - offset, change.pair[1] - offset] }),
    )
    .filter(({ pair }) => valueAt(truth, pair) !== undefined);
  const right = [...latest(inside).values()].filter(
    ({ pair, value }) => Number(value) === valueAt(truth, pair),
  );
  const distance = (change?: Change): number => (change ? change.pair[0] + change.pair[1] : 0);
  const isBackwards = shape !== "row" && distance(fills[0]) > distance(fills.at(-1));
  return { changes: inside, offset, agreement: right.length, isBackwards };
}

/** The table, numbered from 0 or from 1: whichever covers more of the grid, then is more right. */
export function tableOf(changes: Change[], shape: Shape, truth: number[][]): Table {
  const covered = (table: Table): number => latest(table.changes).size;
  const filled = (table: Table): number =>
    latest(table.changes.filter(({ assigned }) => assigned)).size;
  const [zero, one] = [laid(changes, shape, 0, truth), laid(changes, shape, 1, truth)];
  const lead =
    covered(one) - covered(zero) || filled(one) - filled(zero) || one.agreement - zero.agreement;
  return lead > 0 ? one : zero;
}

/**
 * When each cell is filled. One that is right as it was made needs no assignment: the first cell
 * counts from then on, and any other once the call is over.
 */
export function fillsOf({ changes }: Table, truth: number[][], recording: Recording): Change[] {
  const fills = changes.filter(({ assigned }) => assigned);
  const filled = latest(fills);
  const isOver = !!recording.result && !recording.cut;
  const given = [...latest(changes)]
    .filter(([key, { pair, value }]) => !filled.has(key) && Number(value) === valueAt(truth, pair))
    .flatMap(([key, change]) =>
      key === "0,0" ? change : isOver ? { ...change, step: recording.steps.length - 1 } : [],
    );
  return [...given, ...fills];
}

/** The earliest entry whose last value is not C(i,j). One never filled only counts if all is over. */
export function firstWrong(
  { changes, isBackwards }: Table,
  truth: number[][],
  isOver: boolean,
): Change | undefined {
  const last = [...latest(changes).values()].sort((a, b) => a.step - b.step);
  const judged = isOver ? last : last.filter(({ assigned }) => assigned).slice(0, -1);
  return isBackwards
    ? undefined
    : judged.find(({ pair, value }) => Number(value) !== valueAt(truth, pair));
}
