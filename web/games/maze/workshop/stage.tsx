import type { XY } from "../../../shared/board/geometry";
import { ask } from "../../../shared/engine/client";
import { gridOf, isPair, named, type Scene, type Stage } from "../../../shared/replay/stage";
import { bots } from "./bots/bots";
import { filmsOf } from "./films";
import { type Maze, Picture } from "./Picture";
import { judged, Routes } from "./route";

const OPTIONS = { mode: "exit" };

function givenBy(maze: Maze): Record<string, string> {
  const { walls, start = [0, 0], exit = [0, 0] } = maze;
  const tuple = ([x, y]: XY): string => `(${x}, ${y})`;
  return {
    murs: JSON.stringify(walls),
    ...named("depart case position", tuple(start)),
    sortie: tuple(exit),
    ...named("route chemin", `"${judged(maze)?.letters ?? ""}"`),
    x: String(start[0]),
    y: String(start[1]),
    lettre: '"d"',
    vues: "set()",
  };
}

/** The walls, then any positions among the other arguments: the start, and the exit. */
function mazeIn([first, ...others]: unknown[]): Maze | null {
  const walls = gridOf(
    first,
    (cell): cell is string => typeof cell === "string" && /^[01]{4}$/.test(cell),
  );
  const [start, exit] = others.filter(isPair).filter(([x, y]) => walls?.[y]?.[x]);
  return walls && { walls, start, exit };
}

function sceneOf(maze: Maze): Scene {
  return {
    given: givenBy(maze),
    still: () => <Picture maze={maze} />,
    films: (recording) => filmsOf(maze, recording),
    grown(side) {
      const wanted = {
        game: "maze",
        rows: side,
        columns: side,
        seed: "1",
        loops: side,
        ...OPTIONS,
      };
      const { walls } = ask("maze.edit", {
        code: ask("new", { ...wanted, level: "easy" }).code,
      }).draft;
      return givenBy({ walls, start: [0, 0], exit: [side - 1, side - 1] });
    },
  };
}

export const stage: Stage = {
  name: "page.name.maze",
  usualSide: 7,
  sides: [3, 5, 7, 9, 11, 13, 15],
  options: OPTIONS,
  bots,
  ofCode: (code) => sceneOf(ask("maze.edit", { code }).draft),
  ofArguments(values) {
    const maze = mazeIn(values);
    return maze && sceneOf(maze);
  },
  figure(example) {
    const maze = mazeIn(example.arguments);
    const wrong = new Set(example.cells.map(String));
    return (
      maze && (
        <Picture
          maze={maze}
          cell={(at) => <td key={at[0]} class={wrong.has(String(at)) ? "faulty" : undefined} />}
        >
          <Routes got={example.path} best={example.right_path} />
        </Picture>
      )
    );
  },
};
