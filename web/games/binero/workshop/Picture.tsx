import type { JSX } from "preact";
import { BoardFrame } from "../../../shared/board/BoardFrame";
import { Grid } from "../../../shared/board/Grid";
import { translate as t } from "../../../shared/engine/catalogue";
import { classes } from "../../../shared/ui/Button";
import "../board/binero.css";
import "./picture.css";

/** Rows of `"0"`, `"1"` and `""`. */
export type Cells = string[][];

export interface Look {
  digit: string;
  clue: boolean;
  /** Class names of picture.css. */
  marks?: string;
  /** The digit that has just been taken back. */
  erased?: string;
}

interface Props {
  cells: Cells;
  look(row: number, column: number): Look;
  onTap?(row: number, column: number): void;
}

/** The board, numbered from 0 as the pupil's code numbers it. */
export function Picture({ cells, look, onTap }: Props): JSX.Element {
  const [rows, columns] = [cells.length, cells[0]?.length ?? 0];
  const cell = (row: number, column: number): JSX.Element => {
    const { digit, clue, marks, erased } = look(row, column);
    const label = `g[${row}][${column}], ${digit || t("page.cell.empty")}`;
    return (
      <td key={column} class={classes(digit && `digit-${digit}`, clue && "clue", marks)}>
        {onTap && !clue ? (
          <button type="button" class="cell" aria-label={label} onClick={() => onTap(row, column)}>
            {digit}
          </button>
        ) : (
          digit || (erased && <s>{erased}</s>)
        )}
      </td>
    );
  };
  return (
    <BoardFrame rows={rows} columns={columns} smallest={0}>
      <Grid
        class="binero"
        label={t("page.name.binero")}
        rows={rows}
        columns={columns}
        rowHead={String}
        columnHead={String}
        cell={cell}
      />
    </BoardFrame>
  );
}
