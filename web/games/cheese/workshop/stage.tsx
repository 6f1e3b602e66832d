import { ask } from "../../../shared/engine/client";
import { gridOf, named, type Scene, type Stage } from "../../../shared/replay/stage";
import { filmsOf, type Hunt } from "./films";
import { Picture } from "./Picture";

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14];

/** A function such as `cout_minimal` is set against the cheapest path instead. */
const SEEKS_LEAST = /(^|_)min/;

function huntOf(code: string): Hunt {
  const { grid, fill, rebuild, best } = ask("cheese.lesson", { code });
  const truth = grid.map((row, y) => row.map((_, x) => fill[y * row.length + x]?.value ?? 0));
  return { grid, truth, best, path: rebuild.map(({ cell }) => cell).reverse() };
}

function huntOfGrid(grid: number[][], minimise = false): Hunt {
  return huntOf(
    ask("cheese.read", { text: JSON.stringify(grid), count_start: grid[0]?.[0] !== 0, minimise })
      .code,
  );
}

function givenBy({ grid, path }: Hunt): Record<string, string> {
  return {
    ...named("grille g grid", JSON.stringify(grid)),
    chemin: `[${path.map(([row, column]) => `(${row}, ${column})`).join(", ")}]`,
    ...named("i rows", String(grid.length)),
    ...named("j cols", String(grid[0]?.length)),
    memo: "{}",
  };
}

function gridIn(value: unknown): number[][] | null {
  return gridOf(value, (cell): cell is number => Number.isInteger(cell));
}

function sceneOf(hunt: Hunt): Scene {
  return {
    given: givenBy(hunt),
    still: () => <Picture grid={hunt.grid} />,
    films(recording) {
      const seeksLeast = SEEKS_LEAST.test(recording.calls[0]?.name ?? "");
      return filmsOf(seeksLeast ? huntOfGrid(hunt.grid, true) : hunt, recording);
    },
    grown(side) {
      // The present grid, repeated or cut: each size then holds the smaller ones.
      const repeated = <T,>(items: T[]): T[] => Array(side).fill(items).flat().slice(0, side);
      return givenBy(huntOfGrid(repeated(hunt.grid.map(repeated))));
    },
  };
}

export const stage: Stage = {
  name: "page.name.cheese",
  usualSide: 6,
  sides: SIDES,
  options: {},
  ofCode: (code) => sceneOf(huntOf(code)),
  ofArguments([first]) {
    const grid = gridIn(first);
    return grid && sceneOf(huntOfGrid(grid));
  },
  figure({ arguments: [first], cells, path, right_path }) {
    const grid = gridIn(first);
    const wrong = new Set(cells.map(String));
    const look = (row: number, column: number) => ({
      marks: wrong.has(`${row + 1},${column + 1}`) ? "faulty" : undefined,
    });
    return grid && <Picture grid={grid} look={look} got={path} best={right_path} />;
  },
};
