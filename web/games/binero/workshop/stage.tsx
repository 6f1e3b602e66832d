import type { JSX } from "preact";
import { translate as t } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import type { Recording } from "../../../shared/replay/recording";
import {
  type Film,
  gridOf,
  named,
  type Scene,
  type Stage,
  type Tools,
} from "../../../shared/replay/stage";
import { Button } from "../../../shared/ui/Button";
import { cellName } from "../board/BineroBoard";
import { filmsOf, type Position } from "./films";
import { type Cells, Picture } from "./Picture";

const AGREES = {
  won: "workshop.replay.binero.agrees.won",
  lost: "workshop.replay.binero.agrees.lost",
} as const;
const DIFFERS = {
  won: "workshop.replay.binero.differs.won",
  lost: "workshop.replay.binero.differs.lost",
} as const;

/** The assignment's function that its window's button calls. */
const CHECKER = "verifie_grille";
const NEXT: Record<string, string> = { "": "0", "0": "1", "1": "" };

/** A position, with the code of its puzzle if it has one: it can then be played. */
type Game = Position & { code?: string };

function cellsOf(rows: string[]): Cells {
  return rows.map((row) => [...row].map((mark) => mark.replace(".", "")));
}

/** A grid, or one line as a grid of one row. */
function cellsIn(value: unknown): Cells | null {
  const isCell = (cell: unknown): cell is string => typeof cell === "string" && cell in NEXT;
  return gridOf(value, isCell) ?? gridOf([value], isCell);
}

function givenBy(cells: Cells): Record<string, string> {
  const source = (line: string[]): string => `[${line.map((cell) => `"${cell}"`).join(", ")}]`;
  const empty = Math.max(0, cells.flat().indexOf(""));
  const width = cells[0]?.length ?? 1;
  return {
    ...named("g grille lignes", `[${cells.map(source).join(", ")}]`),
    ...named("liste ligne", source(cells[0] ?? [])),
    i: String(Math.floor(empty / width)),
    j: String(empty % width),
    chiffre: '"0"',
  };
}

function solutionOf(code: string): Cells | null {
  const { solution } = ask("binero.solve", { code });
  return solution && cellsOf(solution);
}

/** What the game itself says of the position. */
function verdictOf({ clues, cells, code = "" }: Game): { won: boolean; text: string } | undefined {
  const moves = cells.flatMap((line, y) =>
    line.flatMap((digit, x) => (digit && !clues[y]?.[x] ? `${cellName([x, y])}=${digit}` : [])),
  );
  const { save } = ask("open", { text: code, seed: "0" });
  const played =
    moves.length > 0 ? ask("act", { save, line: moves.join(" ") }) : { save, view: null };
  if (played.view?.finished) {
    return { won: true, text: "" };
  }
  const checked = ask("act", { save: played.save, line: "check" });
  return "check" in checked ? checked.check : undefined;
}

/** Sets the answer of the pupil's checker against the game's. */
function judged(film: Film, game: Game, { calls, result }: Recording): Film {
  const verdict = game.code && result && calls[0]?.name === CHECKER ? verdictOf(game) : undefined;
  if (!verdict) {
    return film;
  }
  const isRight = result?.data !== null && Boolean(result?.data) === verdict.won;
  const key = (isRight ? AGREES : DIFFERS)[verdict.won ? "won" : "lost"];
  return {
    ...film,
    show(step, isEnd) {
      const { board, words } = film.show(step, isEnd);
      return { board, words: isEnd ? [t(key), verdict.text, ...words] : words };
    },
  };
}

function still(game: Game, { turnTo }: Tools): JSX.Element {
  const { clues, cells } = game;
  const tap = (row: number, column: number): void => {
    const next = (digit: string, x: number): string => (x === column ? (NEXT[digit] ?? "") : digit);
    turnTo(
      sceneOf({ ...game, cells: cells.map((line, y) => (y === row ? line.map(next) : line)) }),
    );
  };
  return (
    <Picture
      cells={cells}
      look={(row, column) => ({ digit: cells[row]?.[column] ?? "", clue: !!clues[row]?.[column] })}
      onTap={tap}
    />
  );
}

function buttons(game: Game, { turnTo, functions }: Tools): JSX.Element {
  const { code } = game;
  const solve = (): void =>
    turnTo(sceneOf({ ...game, cells: solutionOf(code ?? "") ?? game.cells }));
  return (
    <>
      {code && <Button onClick={solve}>{t("workshop.replay.binero.fill")}</Button>}
      {functions.includes(CHECKER) && (
        <Button icon="check" onClick={() => turnTo(sceneOf(game), `${CHECKER}(g)`)}>
          {t("workshop.replay.binero.check")}
        </Button>
      )}
    </>
  );
}

function sceneOf(game: Game): Scene {
  return {
    given: givenBy(game.cells),
    still: (tools) => still(game, tools),
    buttons: (tools) => buttons(game, tools),
    resume: "workshop.replay.binero.play",
    films: (recording) => filmsOf(game, recording).map((film) => judged(film, game, recording)),
    grown(side) {
      const { code } = ask("new", {
        game: "binero",
        rows: side,
        columns: side,
        level: "easy",
        seed: "1",
      });
      // A checker stops at the first empty cell, and a solver has nothing to do on a full grid.
      return givenBy((game.cells.flat().includes("") ? null : solutionOf(code)) ?? cluesOf(code));
    },
  };
}

function cluesOf(code: string): Cells {
  const { view } = ask("open", { text: code, seed: "0" });
  return view.game === "binero" ? cellsOf(view.clues) : [];
}

export const stage: Stage = {
  name: "page.name.binero",
  usualSide: 6,
  sides: [4, 6, 8, 10, 12],
  options: {},
  ofCode: (code) => sceneOf({ code, clues: cluesOf(code), cells: cluesOf(code) }),
  ofArguments([first]) {
    const cells = cellsIn(first);
    return cells && sceneOf({ clues: cells, cells });
  },
  figure(example) {
    const cells = cellsIn(example.arguments[0]);
    const wrong = new Set(example.cells.map(String));
    const look = (row: number, column: number) => ({
      digit: cells?.[row]?.[column] ?? "",
      clue: false,
      marks: wrong.has(`${row + 1},${column + 1}`) ? "wrong" : undefined,
    });
    return cells && <Picture cells={cells} look={look} />;
  },
};
