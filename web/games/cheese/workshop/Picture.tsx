import type { JSX } from "preact";
import { BoardFrame } from "../../../shared/board/BoardFrame";
import { Drawing } from "../../../shared/board/drawings";
import { Grid } from "../../../shared/board/Grid";
import { type RowColumn, toXY, trail } from "../../../shared/board/geometry";
import { translate as t } from "../../../shared/engine/catalogue";
import { CHEESE } from "../board/drawings";
import "./picture.css";

export interface Look {
  text?: string;
  marks?: string;
  /** From 0 to 1. */
  heat?: number;
}

interface Props {
  grid: number[][];
  /** Rows and columns count from 0. */
  look?(row: number, column: number): Look;
  got?: RowColumn[];
  best?: RowColumn[];
}

/** The grid. A cell's cheese or weight moves to its corner to make room for a number. */
export function Picture({ grid, look, got = [], best = [] }: Props): JSX.Element {
  const [rows, columns] = [grid.length, grid[0]?.length ?? 0];
  const weighted = grid.flat().some((value) => value !== 0 && value !== 1);
  const cell = (row: number, column: number): JSX.Element => {
    const { text, marks, heat } = look?.(row, column) ?? {};
    const value = grid[row]?.[column];
    return (
      <td key={column} class={marks} style={{ "--heat": heat, "--digits": text?.length }}>
        {text && <b>{text}</b>}
        {weighted ? <i>{value}</i> : value === 1 && <Drawing drawing={CHEESE} />}
        {!weighted && value === 1 && <span class="unseen">{t("page.cell.cheese")}</span>}
      </td>
    );
  };
  return (
    <BoardFrame rows={rows} columns={columns} smallest={0}>
      <Grid
        class="traced larder"
        label={t("page.name.cheese")}
        rows={rows}
        columns={columns}
        rowHead={(row) => row + 1}
        columnHead={(column) => column + 1}
        cell={cell}
        overlay={
          <>
            <path class="path-played" d={trail(got.map(toXY))} />
            <path class="path-best" d={trail(best.map(toXY), -27)} />
          </>
        }
      />
    </BoardFrame>
  );
}
