import type { ComponentChildren, JSX } from "preact";
import { BoardFrame } from "../../../../shared/board/BoardFrame";
import { Grid } from "../../../../shared/board/Grid";

interface Props {
  label: string;
  class: string;
  rows: number;
  columns: number;
  fromZero: boolean | undefined;
  /** The length of the longest number. */
  characters: number;
  /** Rows and columns count from 0. */
  cell(row: number, column: number): JSX.Element;
  overlay?: ComponentChildren;
}

/** A framed grid whose cells stay wide enough to read their numbers, and scroll if they must. */
export function NumberGrid(props: Props): JSX.Element {
  const { rows, columns, characters, fromZero } = props;
  // The frame sizes cells for one digit, so it is told of more cells than there are.
  const spread = Math.max(1.25, 0.27 * characters + 0.45);
  const head = (index: number): number => index + (fromZero ? 0 : 1);
  return (
    <BoardFrame rows={rows * spread} columns={columns * spread} smallest={22}>
      <div class="lesson-numbers" style={{ "--spread": spread, "--characters": characters }}>
        <Grid {...props} rowHead={head} columnHead={head} />
      </div>
    </BoardFrame>
  );
}
