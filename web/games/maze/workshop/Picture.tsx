import type { ComponentChildren, JSX } from "preact";
import { BoardFrame } from "../../../shared/board/BoardFrame";
import { Grid } from "../../../shared/board/Grid";
import type { XY } from "../../../shared/board/geometry";
import { translate as t } from "../../../shared/engine/catalogue";
import { WallLines } from "../board/layers";
import { Landmarks } from "../board/MazeBoard";
import type { Walls } from "../board/view";

export interface Maze {
  walls: Walls;
  start?: XY;
  exit?: XY;
}

interface Props {
  maze: Maze;
  /** A whole `<td>`. */
  cell?(at: XY): JSX.Element;
  /** Drawn under the walls. */
  children?: ComponentChildren;
}

/** The maze with all its walls in sight. */
export function Picture({ maze: { walls, start, exit }, cell, children }: Props): JSX.Element {
  const [rows, columns] = [walls.length, walls[0]?.length ?? 0];
  return (
    <BoardFrame rows={rows} columns={columns} smallest={0}>
      <Grid
        class="traced"
        label={t("page.name.maze")}
        rows={rows}
        columns={columns}
        rowHead={String}
        columnHead={String}
        cell={(y, x) => cell?.([x, y]) ?? <td key={x} />}
        overlay={
          <>
            {children}
            {start && <Landmarks start={start} exits={exit ? [exit] : []} />}
            <WallLines walls={walls} />
          </>
        }
      />
    </BoardFrame>
  );
}
