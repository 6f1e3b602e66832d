import type { ComponentChildren, JSX } from "preact";
import type { RowColumn, XY } from "../engine/views";
import { classes } from "./Button";

/** A cell as the engine numbers it, in the terms of the drawings: across then down, from 0. */
export function toXY([row, column]: RowColumn): XY {
  return [column - 1, row - 1];
}

interface Props {
  label: string;
  rows: number;
  columns: number;
  class?: string;
  /** Rows and columns count from 0 in these three. `cell` gives a whole `<td>`. */
  rowHead(row: number): ComponentChildren;
  columnHead(column: number): ComponentChildren;
  cell(row: number, column: number): JSX.Element;
  /** Its cells take the focus, and the arrow keys go from one to the next. */
  interactive?: boolean;
  /** SVG drawn above the cells, each of which is 100 units wide. */
  overlay?: ComponentChildren;
}

/** 0, 1, … up to `count`, which is left out. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** A board as a real table, inside a `BoardFrame`. Its headings stay in sight when it scrolls. */
export function Grid(props: Props): JSX.Element {
  const { rows, columns, overlay } = props;
  const everyColumn = range(columns);
  return (
    <div class={classes("grid", props.class)} style={{ "--rows": rows, "--columns": columns }}>
      <table role={props.interactive ? "grid" : undefined} aria-label={props.label}>
        <thead>
          <tr>
            <td />
            {everyColumn.map((column) => (
              <th key={column} scope="col">
                {props.columnHead(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {range(rows).map((row) => (
            <tr key={row}>
              <th scope="row">{props.rowHead(row)}</th>
              {everyColumn.map((column) => props.cell(row, column))}
            </tr>
          ))}
        </tbody>
      </table>
      <svg class="overlay" viewBox={`0 0 ${columns * 100} ${rows * 100}`} aria-hidden="true">
        {overlay}
      </svg>
    </div>
  );
}
