// The cheese hunt in a statement.

import type { JSX } from "preact";
import { Drawing } from "../../../shared/board/drawings";
import { same, toXY, type XY } from "../../../shared/board/geometry";
import type {
  CellLook,
  Illustrator,
  PlayProps,
  Sketch,
  Written,
} from "../../../shared/board/illustrator";
import { Note, Walk } from "../../../shared/board/playing";
import { translate as t } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { gridOf } from "../../../shared/replay/stage";
import { CheeseBoard } from "../board/CheeseBoard";
import { BURROW, CHEESE, REMY } from "../board/drawings";

/** The grid with its rules, under the names that a file gives them. */
function tableOf({ open, value }: Written): {
  grid: number[][];
  count_start: boolean;
  minimise?: boolean;
} {
  const grid = gridOf(value, (cell): cell is number => Number.isInteger(cell));
  if (grid) {
    return { grid, count_start: grid[0]?.[0] !== 0 };
  }
  const read = ask("cheese.lesson", { code: open().code });
  return { grid: read.grid, count_start: read.count_start, minimise: read.minimise };
}

function sketch(written: Written): Sketch {
  const table = tableOf(written);
  const { grid } = table;
  const [rows, columns] = [grid.length, grid[0]?.length ?? 0];
  const minimise = written.minimise ?? table.minimise ?? false;
  const isWeighted = minimise || grid.flat().some((value) => value !== 0 && value !== 1);
  const look = ([x, y]: XY): CellLook => {
    const value = grid[y]?.[x];
    if (isWeighted) {
      return { content: value };
    }
    if (value === 1) {
      return { content: <Drawing drawing={CHEESE} />, words: [t("page.cell.cheese")] };
    }
    if (same([x, y], [0, 0])) {
      return { content: <Drawing drawing={REMY} />, words: ["Rémy"] };
    }
    return same([x, y], [columns - 1, rows - 1])
      ? { content: <Drawing drawing={BURROW} />, words: [t("page.cell.finish")] }
      : {};
  };
  const game = { game: "cheese", text: JSON.stringify({ ...table, minimise }), seed: "0" };
  return { rows, columns, look, game };
}

function Play({ played: { view, error }, move }: PlayProps): JSX.Element | null {
  if (view.game !== "cheese") {
    return null;
  }
  const { review, score } = view;
  const [row, column] = view.position;
  const sumGoal = view.minimise ? "page.cheese.goal_least" : "page.cheese.goal_most";
  const goal = t(view.weighted || view.minimise ? sumGoal : "page.cheese.goal");
  const note = (
    <Note
      ending={review && t(review.perfect ? "page.end.perfect" : "page.end.trapped")}
      lines={
        review?.text.slice(0, 1) ?? [t("page.cheese.said", { row, column, score }), error ?? goal]
      }
    />
  );
  return (
    <Walk
      position={toXY(view.position)}
      finished={view.finished}
      onStep={move}
      directions={["down", "right"]}
      note={note}
    >
      <CheeseBoard view={view} />
    </Walk>
  );
}

export const illustrator: Illustrator = {
  game: "cheese",
  name: "page.name.cheese",
  cover: `[[0, 0, 1, 0, 0, 1, 0, 1], [1, 0, 0, 1, 1, 0, 0, 0], [0, 1, 0, 0, 0, 1, 1, 0]]
path = [(1, 1), (1, 2), (1, 3), (2, 3), (2, 4), (2, 5), (3, 5)]`,
  convention: { axes: "i, j", origin: 1 },
  words: ["minimise"],
  sketch,
  Play,
};
