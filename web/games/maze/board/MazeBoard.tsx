import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { BoardFrame } from "../../../shared/board/BoardFrame";
import { Figure, Sprite } from "../../../shared/board/drawings";
import { Grid } from "../../../shared/board/Grid";
import { cellsHolding, same, type XY } from "../../../shared/board/geometry";
import { translate as t, useText } from "../../../shared/engine/catalogue";
import { FLAG, STAR, WALKER } from "./drawings";
import { SIDES, WallLines, wayOf } from "./layers";
import type { MazeStep, MazeView, Walls } from "./view";

const WALL_NAMES = {
  left: "page.wall.left",
  right: "page.wall.right",
  up: "page.wall.up",
  down: "page.wall.down",
} as const;

/** "wall on the left, wall above", for a screen reader. */
export function wallWords(cell: string | undefined): string[] {
  return SIDES.filter((_, index) => cell?.[index] === "1").map((side) => t(WALL_NAMES[side]));
}

export function Landmarks({ start, exits }: { start: XY; exits: XY[] }): JSX.Element {
  return (
    <>
      <circle class="start" cx={start[0] * 100 + 50} cy={start[1] * 100 + 50} r="37" />
      {exits.map((exit) => (
        <Sprite key={exit.join()} drawing={FLAG} at={exit} />
      ))}
    </>
  );
}

interface Props {
  view: MazeView;
  /** The walls to draw: none, the chalk's, or all. */
  walls?: Walls;
  /** The stars to draw, if not those of the view. */
  stars?: XY[];
  /** The steps that led to the position, to animate. */
  steps?: MazeStep[];
  /** Drawn above the walls and under the figure. */
  children?: ComponentChildren;
}

export function MazeBoard({ view, walls, stars, steps, children }: Props): JSX.Element {
  useText();
  const way = useMemo(() => steps && wayOf(steps), [steps]);
  const exits = view.mode === "exit" ? view.exits : [];
  const shownStars = stars ?? (view.mode === "stars" ? cellsHolding(view.floor, "*") : []);
  const starred = new Set(shownStars.map(String));

  const cell = (y: number, x: number): JSX.Element => {
    const here = same(view.position, [x, y]);
    const star = starred.has(String([x, y]));
    const words = [
      here && t("page.cell.you"),
      same(view.start, [x, y]) && t("page.cell.start"),
      exits.some((exit) => same(exit, [x, y])) && t("page.cell.exit"),
      star && t("page.cell.star"),
      ...wallWords(walls?.[y]?.[x]),
    ];
    return (
      <td key={x} class={star ? "starred" : undefined} aria-current={here ? "location" : undefined}>
        <span class="unseen">{words.filter(Boolean).join(", ") || t("page.cell.empty")}</span>
      </td>
    );
  };

  return (
    <BoardFrame rows={view.height} columns={view.width} smallest={view.finished ? 0 : 8}>
      <Grid
        class={`maze mode-${view.mode}`}
        label={t("page.name.maze")}
        rows={view.height}
        columns={view.width}
        rowHead={String}
        columnHead={String}
        cell={cell}
        overlay={
          <>
            {shownStars.map((at) => (
              <Sprite key={at.join()} drawing={STAR} at={at} />
            ))}
            <Landmarks
              start={view.start}
              exits={exits.filter((exit) => !same(exit, view.position))}
            />
            {walls && <WallLines walls={walls} />}
            {children}
            <Figure drawing={WALKER} at={view.position} way={way} />
            {exits.some((exit) => same(exit, view.position)) && (
              <Sprite drawing={FLAG} class="reached" at={view.position} />
            )}
          </>
        }
      />
    </BoardFrame>
  );
}
