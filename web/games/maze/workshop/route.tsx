// The route that a function returned, against the shortest.

import type { JSX } from "preact";
import { type Direction, OFFSETS, same, trail, type XY } from "../../../shared/board/geometry";
import { translate as t } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import type { Recording } from "../../../shared/replay/recording";
import { isPair } from "../../../shared/replay/stage";
import { SIDES } from "../board/layers";
import type { Maze } from "./Picture";

const LETTERS: Record<Direction, string> = { up: "z", left: "q", down: "s", right: "d" };

function beside([x, y]: XY, side: Direction): XY {
  return [x + OFFSETS[side][0], y + OFFSETS[side][1]];
}

/** The cells that no wall parts from this one. */
export function openFrom({ walls }: Maze, cell: XY): XY[] {
  const sides = walls[cell[1]]?.[cell[0]];
  return SIDES.filter((_, index) => sides?.[index] === "0").map((side) => beside(cell, side));
}

/** The cells of a shortest route, the start included; none if there is no route. */
export function shortestOf({ walls, start, exit }: Maze): XY[] {
  const shortest =
    start && exit ? ask("maze.edit", { draft: { walls, start, exit, mode: "exit" } }).shortest : [];
  return shortest.length > 1 ? shortest : [];
}

export function lettersOf(route: XY[]): string {
  const letter = (to: XY, index: number): string =>
    SIDES.filter((side) => same(beside(route[index] ?? to, side), to))
      .map((side) => LETTERS[side])
      .join("");
  return route.slice(1).map(letter).join("");
}

/** The cells that a result passes through, if it is letters or a list of cells from the start. */
function routeIn(data: unknown, start: XY): XY[] | null {
  if (Array.isArray(data) && data.every(isPair)) {
    return same(start, data[0]) && lettersOf(data).length === data.length - 1 ? data : null;
  }
  const letters = Array.isArray(data) ? data.join("") : data;
  if (typeof letters !== "string" || !/^[zqsd]*$/i.test(letters)) {
    return null;
  }
  const route = [start];
  for (const letter of letters.toLowerCase()) {
    route.push(
      beside(route.at(-1) ?? start, SIDES.find((side) => LETTERS[side] === letter) ?? "up"),
    );
  }
  return route;
}

export function Routes({ got, best }: { got: XY[]; best: XY[] }): JSX.Element {
  return (
    <>
      <path class="path-played" d={trail(got, -9)} />
      <path class="path-best" d={trail(best, 12)} />
    </>
  );
}

/** What to draw and to say at the end of a recording; null if its result is no route. */
export function endingOf(
  maze: Maze,
  { result }: Recording,
): { overlay: JSX.Element; words: string[] } | null {
  const got = maze.start && routeIn(result?.data, maze.start);
  if (!maze.exit || !(got || result?.source === "None")) {
    return null;
  }
  const best = shortestOf(maze);
  const words = [
    t(best.length > 0 ? "workshop.replay.maze.shortest" : "workshop.replay.maze.no_route", {
      count: best.length - 1,
    }),
  ];
  if (!got) {
    return { overlay: <Routes got={[]} best={best} />, words };
  }
  const isOpen = (to: XY, index: number): boolean =>
    index === 0 || openFrom(maze, got[index - 1] ?? to).some((cell) => same(cell, to));
  const hit = got.findIndex((to, index) => !isOpen(to, index));
  const key =
    hit > 0
      ? "workshop.replay.maze.wall"
      : same(maze.exit, got.at(-1))
        ? "workshop.replay.maze.route"
        : "workshop.replay.maze.astray";
  return {
    overlay: <Routes got={hit > 0 ? got.slice(0, hit + 1) : got} best={best} />,
    words: [t(key, { count: hit > 0 ? hit : got.length - 1 }), ...words],
  };
}
