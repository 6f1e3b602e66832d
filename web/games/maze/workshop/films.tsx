// The cells in the order that a search reaches them, whatever it keeps them in.

import type { JSX } from "preact";
import { OFFSETS, type XY } from "../../../shared/board/geometry";
import { translate as t } from "../../../shared/engine/catalogue";
import {
  type Change,
  changesOf,
  latest,
  type Recording,
  readsOf,
} from "../../../shared/replay/recording";
import { type Film, momentsOf } from "../../../shared/replay/stage";
import { classes } from "../../../shared/ui/Button";
import { SIDES } from "../board/layers";
import { type Maze, Picture } from "./Picture";
import { endingOf } from "./route";

function firsts(changes: Change[]): Change[] {
  const seen = new Set<string>();
  return changes.filter(
    ({ pair, value }) => value !== null && !seen.has(String(pair)) && seen.add(String(pair)),
  );
}

function swapped(changes: Change[]): Change[] {
  return changes.map((change) => ({ ...change, pair: [change.pair[1], change.pair[0]] }));
}

/** True for cells that come line by line, as when a table or a graph is set up. */
function isSweep(cells: Change[]): boolean {
  const isSorted = (changes: Change[]): boolean =>
    changes.every(({ pair: [a, b] }, index) => {
      const [lastA, lastB] = changes[index - 1]?.pair ?? [a, -1];
      return a === lastA ? b === lastB + 1 : a === lastA + 1 && b === 0;
    });
  return cells.length > 3 && (isSorted(cells) || isSorted(swapped(cells)));
}

/** When each cell joins a layer; or, if all were there from the outset, when its value first changes. */
function reachedIn(changes: Change[], isTable: boolean): Change[] {
  const joined = firsts(changes);
  const atFirst = latest(joined);
  const altered = changes.filter(({ pair, value }) => value !== atFirst.get(String(pair))?.value);
  return isTable || isSweep(joined) ? firsts(altered) : joined;
}

/** The cells that no wall parts from this one. */
function openFrom({ walls }: Maze, [x, y]: XY): XY[] {
  const open = SIDES.filter((_, index) => walls[y]?.[x]?.[index] === "0");
  return open.map((side) => [x + OFFSETS[side][0], y + OFFSETS[side][1]]);
}

/** How many of the cells are next to one reached before, or to an end. A search's all are. */
function linked(maze: Maze, cells: Change[]): number {
  const known = new Set([maze.start, maze.exit].map(String));
  return cells.filter(({ pair }) => {
    const isLinked = [pair, ...openFrom(maze, pair)].some((cell) => known.has(String(cell)));
    known.add(String(pair));
    return isLinked;
  }).length;
}

function filmOf(maze: Maze, recording: Recording, name: string, cells: Change[]): Film {
  const reads = swapped(readsOf(recording, 0));
  const ending = endingOf(maze, recording);
  return {
    name,
    moments: momentsOf(cells),
    show(step, isEnd) {
      const ranks = new Map(
        cells.filter((cell) => cell.step <= step).map(({ pair }, rank) => [String(pair), rank]),
      );
      const reading = latest(reads.filter((read) => read.step === step));
      const cell = (at: XY): JSX.Element => {
        const rank = ranks.get(String(at));
        const marks = classes(
          rank !== undefined && "reached-cell",
          rank === ranks.size - 1 && !isEnd && "newest",
          reading.has(String(at)) && "reading",
        );
        return (
          <td key={at[0]} class={marks} style={{ "--heat": (rank ?? 0) / cells.length }}>
            {rank === undefined ? "" : rank + 1}
          </td>
        );
      };
      const end = isEnd ? ending : null;
      const count = t("workshop.replay.maze.reached", {
        count: ranks.size,
        total: maze.walls.flat().length,
      });
      const board = (
        <Picture maze={maze} cell={cell}>
          {end?.overlay}
        </Picture>
      );
      return { board, words: [...(end?.words ?? []), count] };
    },
  };
}

export function filmsOf(maze: Maze, recording: Recording): Film[] {
  const searches = recording.layers.slice(1).flatMap(({ name, shape }, index) => {
    const changes = changesOf(recording, index + 1);
    const cells = reachedIn(changes, shape === "table");
    // A position is (x, y), but a table is usually indexed [y][x]. The walls tell which was meant.
    const [usual, other] = shape === "table" ? [swapped(cells), cells] : [cells, swapped(cells)];
    const best = linked(maze, other) > linked(maze, usual) ? other : usual;
    // Cells only pass through a queue or a list of neighbours, which tell less than what remembers them.
    const isPassing = changes.filter(({ value }) => value === null).length > cells.length / 2;
    return shape === "row" || best.length < 2
      ? []
      : [{ name, cells: best, weight: isPassing ? 0.25 : 1 }];
  });
  const read = firsts(swapped(readsOf(recording, 0)));
  return [...searches, { name: t("workshop.replay.reads"), cells: read, weight: 0.5 }]
    .map((each) => ({
      ...each,
      worth: isSweep(each.cells) ? 0 : each.weight * linked(maze, each.cells),
    }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ name, cells }) => filmOf(maze, recording, name, cells));
}
