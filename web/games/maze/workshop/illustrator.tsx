// The maze in a statement.

import type { JSX } from "preact";
import { Drawing } from "../../../shared/board/drawings";
import { range, same, type XY } from "../../../shared/board/geometry";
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
import { FLAG, STAR, WALKER } from "../board/drawings";
import { edge, Passages, SIDES, WallLines } from "../board/layers";
import { MazeBoard, wallWords } from "../board/MazeBoard";
import { SENTENCES } from "../board/sentences";
import type { Maze } from "./Picture";

const SEEDS = 8;

/** The engine draws at random an end that a file does not give, so such a one moves with the seed. */
function mazeInFile(open: Written["open"]): Maze {
  const drafts = range(SEEDS).map((seed) => ask("maze.edit", { code: open(seed).code }).draft);
  const given = (end: "start" | "exit"): XY | undefined =>
    drafts.every((draft) => same(draft[end], drafts[0]?.[end])) ? drafts[0]?.[end] : undefined;
  return { walls: drafts[0]?.walls ?? [], start: given("start"), exit: given("exit") };
}

function mazeOf({ open, value, start, exit }: Written): Maze {
  const isCell = (cell: unknown): cell is string =>
    typeof cell === "string" && /^[01]{4}$/.test(cell);
  const walls = gridOf(value, isCell);
  const read = walls ? { walls } : mazeInFile(open);
  return { walls: read.walls, start: start ?? read.start, exit: exit ?? read.exit };
}

function sketch(written: Written): Sketch {
  const { walls, start, exit } = mazeOf(written);
  const from = start ?? [0, 0];
  const text = JSON.stringify({ walls, start: from, exit, mode: exit ? "exit" : "stars" });
  const game = { game: "maze", text, seed: "0" };
  const view = start && !exit && !written.isAnnotated ? ask("open", game).view : undefined;
  const floor = view?.game === "maze" ? view.floor : [];
  const look = ([x, y]: XY): CellLook => {
    const things = [
      { isThere: same([x, y], start), drawing: WALKER, name: t("page.cell.start") },
      { isThere: same([x, y], exit), drawing: FLAG, name: t("page.cell.exit") },
      { isThere: floor[y]?.[x] === "*", drawing: STAR, name: t("page.cell.star") },
    ];
    const thing = things.find(({ isThere }) => isThere);
    return {
      content: thing && <Drawing drawing={thing.drawing} />,
      words: [thing?.name ?? false, ...wallWords(walls[y]?.[x])],
    };
  };
  const follow = (moves: string): XY[] | undefined => {
    const call = JSON.stringify([walls, from, exit ?? from]);
    const { path } = ask("maze.route", { call, got: JSON.stringify(moves) });
    return path?.length === moves.length + 1 ? path : undefined;
  };
  const overlay = <WallLines walls={walls} />;
  return { rows: walls.length, columns: walls[0]?.length ?? 0, look, overlay, follow, game };
}

function Play({ played, move }: PlayProps): JSX.Element | null {
  const { view, error } = played;
  if (view.game !== "maze") {
    return null;
  }
  const { review, known, hits, position } = view;
  const steps = "steps" in played ? played.steps : undefined;
  const bump = steps?.find(({ hit }) => hit);
  const sentences = SENTENCES[view.mode];
  const said = t(sentences.said, { x: position[0], y: position[1], hits, left: view.stars_left });
  const note = (
    <Note
      ending={review && t(sentences.end)}
      lines={review?.text.slice(0, 1) ?? [said, error ?? t(bump ? sentences.hit : sentences.goal)]}
    />
  );
  return (
    <Walk position={position} finished={view.finished} onStep={move} directions={SIDES} note={note}>
      <MazeBoard view={view} walls={review?.walls ?? known} steps={steps}>
        {known && <Passages known={known} />}
        {bump && <path key={hits} class="bump" d={edge(bump.from, bump.direction)} />}
      </MazeBoard>
    </Walk>
  );
}

export const illustrator: Illustrator = {
  game: "maze",
  name: "page.name.maze",
  cover: `[["1011", "0110", "1010", "0011", "0110", "1011", "0010", "0110"],
["1010", "0101", "1100", "1110", "1001", "0110", "1100", "1101"],
["1001", "0011", "0101", "1001", "0011", "0001", "0001", "0111"]]
start = (0, 0)
exit = (7, 2)
path = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (3, 0), (4, 0), (4, 1)]`,
  convention: { axes: "x, y", origin: 0 },
  words: ["start", "exit"],
  sketch,
  Play,
  aids: { chalk: true },
};
