import type { ComponentChildren, JSX } from "preact";
import { classes } from "../ui/Button";
import { range } from "./geometry";
import "./board.css";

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
