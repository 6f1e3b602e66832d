// The requests that the engine answers (src/api). It keeps nothing between two of them: a game
// travels as its save, so a worker can be ended at any moment.

import type {
  BineroHint,
  Direction,
  GameName,
  Language,
  Level,
  MazeMode,
  MazeStep,
  RowColumn,
  Verdict,
  View,
  WalkHint,
  Walls,
  XY,
} from "./views";

/** A request is `{op, lang, ...Operations[op]["request"]}`; its answer is the reply or a failure. */
export interface Failure {
  failure: {
    /** The place and the cause, in the request's language. */
    text: string;
    /** The cause's key in the catalogue; `save.newer` and `code.newer` mean "from a later release". */
    key: string;
    /** From 1; 0 if unknown. */
    line: number;
    column: number;
  };
}

export interface Options {
  chalk: boolean;
  error_marks: boolean;
}

/** A game as it stands after a request. */
export interface Played {
  view: View;
  /** The text of a save file, which `marelle open` reads too. */
  save: string;
  code: string;
  elapsed_ms: number;
  /** The moves played and not undone. */
  moves: number;
  can_undo: boolean;
  can_redo: boolean;
  /** How many moves had been played when the bookmark was set. */
  bookmark: number | null;
  options: Options;
  /** All the help ever used in this game; `any` keeps a result out of the unaided records. */
  help: Options & { hints: number; second_try: boolean; any: boolean };
  /** Why the action was refused. The rest is then as it was before the refused move. */
  error?: string;
  hint?: BineroHint | WalkHint;
  check?: Verdict;
  /** The maze steps that this action made, to animate. */
  steps?: MazeStep[];
  /** What was odd in the file or the puzzle that was opened. */
  warnings?: string[];
}

export type Action =
  /**
   * A line as typed in the terminal: moves (`C2=1`, `C2=`, `left`, `down`), or one of `hint`,
   * `undo`, `redo`, `restart` (also on a finished game), `check`, `again`, `mark`, `back`.
   */
  | { line: string }
  /** A move that replaces the last one, so that a cycle of taps is one undo. */
  | { amend: string }
  | { options: Partial<Options> }
  /** The player has seen this puzzle's answer before. */
  | { second_try: true }
  /** Nothing: gives the view again, with the time and language of the request. */
  | Record<never, never>;

/** One number of rows that a game offers. */
export interface Offer {
  side: number;
  /** The levels that can be generated, for each number of columns that has some. */
  levels: Record<number, Level[]>;
  /** How many numbered squares the library has for each level; absent levels have none. */
  library: Partial<Record<Level, number>>;
}

export interface Wanted {
  game: GameName;
  rows: number;
  columns: number;
  level: Level;
  /** Decimal digits. */
  seed: string;
  mode?: MazeMode;
  algorithm?: "backtracker" | "wilson" | "kruskal";
  loops?: number;
  allow_duplicates?: boolean;
}

/** A file's bytes in base64, or pasted text. */
export type Content = { base64: string } | { text: string };

export interface ReadOptions {
  allow_duplicates?: boolean;
  spaces?: "empty" | "separate";
  layout?: "grid" | "lines";
  mode?: MazeMode;
  count_start?: boolean;
  minimise?: boolean;
}

export interface MazeDraft {
  walls: Walls;
  start: XY;
  exit: XY;
  mode: MazeMode;
}

/** One step of the lesson: a cell of the table is filled, or the path goes one cell back. */
export interface LessonStep {
  cell: RowColumn;
  /** The cell's value in the table. */
  value: number;
  /** The neighbours above and on the left that are in the grid. */
  neighbours: RowColumn[];
  /** The neighbour that wins; null on the start. */
  chosen: RowColumn | null;
  /** The formula with its numbers; empty while the path is rebuilt. */
  formula: string;
  text: string;
}

/** A cheese grid, by its code. With `from_zero`, texts number rows and columns from 0. */
export interface LessonOf {
  code: string;
  from_zero?: boolean;
}

export interface Method {
  method: "greedy" | "recursion" | "memo" | "table";
  /** Null if the method was not run. */
  score: number | null;
  /** Digits past 2^53, and null past 10^18; `operations_text` always has it. */
  operations: number | string | null;
  operations_text: string;
  /** False past the budget: the operations were then computed, not counted. */
  run: boolean;
  name: string;
  text: string;
}

export interface Operations {
  catalogue: {
    request: Record<never, never>;
    reply: {
      version: string;
      /** Every `page.…`, `level.…` and `game.…` sentence, with its `{value}` marks. */
      messages: Record<Language, Record<string, string>>;
      offers: Record<GameName, Offer[]>;
    };
  };
  /** A generated game, or with `number` that of the library. May be long. */
  new: { request: Wanted & { number?: number }; reply: Played };
  starter: { request: { number: number }; reply: Played };
  /** A share code or a save of any game, or else a puzzle file of `game`. */
  open: {
    request: Content & ReadOptions & { game?: GameName; pick?: number; seed: string };
    /** `puzzles` names the file's first hundred (maybe ""); `pick` counts from 1. */
    reply: Played & { puzzles: string[] };
  };
  /** A hint may be long. */
  act: { request: { save: string; elapsed_ms?: number } & Action; reply: Played };
  /** Solves, grades and explains a Binero. May be long. */
  "binero.solve": {
    request: { code: string };
    reply: {
      status: "unique" | "multiple" | "none" | "unknown";
      solution: string[] | null;
      /** The clues that conflict, or the cells where two solutions differ. */
      cells: RowColumn[];
      solvable_with_duplicates: boolean;
      level: Level | null;
      steps: BineroHint[];
      text: string;
    };
  };
  /** May be endless: it has to be cancellable. `count` is decimal digits. */
  "binero.count": { request: { code: string }; reply: { count: string | null } };
  "maze.explore": {
    request: { code: string; explorer: "flood" | "depth" | "wall" };
    /** `stars` are those to collect, where they lie before the first step. */
    reply: { steps: MazeStep[]; stars: XY[]; hits: number; finished: boolean; text: string };
  };
  /** The editor. It starts from an open field or from a code; then each change is a request. */
  "maze.edit": {
    request: (
      | { rows: number; columns: number }
      | { code: string }
      | { draft: MazeDraft; toggle?: { cell: XY; side: Direction } }
    ) & { format?: "lists" | "posts" | "num" | "blocks" };
    reply: {
      draft: MazeDraft;
      unreachable: XY[];
      playable: boolean;
      /** Whether every cell is reachable, or why the maze cannot be played. */
      text: string;
      code: string;
      /** The maze in `format`, if one was asked for. */
      file?: string;
    };
  };
  /** A teacher's table, as typed or pasted, to a code that plays and teaches. */
  "cheese.read": {
    request: Content & ReadOptions;
    reply: { code: string; warnings: string[] };
  };
  "cheese.lesson": {
    request: LessonOf;
    reply: {
      grid: number[][];
      weighted: boolean;
      count_start: boolean;
      minimise: boolean;
      /** The grid as rows of text, for the editor. */
      source: string;
      /** The general formula. */
      formula: string;
      best: number;
      /** Every cell in reading order, then the best path from the end to the start. */
      fill: LessonStep[];
      rebuild: LessonStep[];
    };
  };
  /** Judges a table entry as typed, or the step back from `cell` to `back_to`. */
  "cheese.answer": {
    request: LessonOf & { cell: RowColumn } & ({ entry: string } | { back_to: RowColumn });
    reply: { right: boolean; slip: string | null; text: string };
  };
  "cheese.compare": {
    request: LessonOf;
    reply: {
      methods: Method[];
      /** How often plain recursion computes each cell; past 2^53 it is approximate. */
      recomputations: number[][];
      /** Operations on squares of growing side, for the plot. */
      growth: ({ side: number } & Record<Method["method"], number>)[];
      analysis: string[];
    };
  };
  /** Worksheets, as whole HTML documents to print. May be long. */
  print: {
    request: (Wanted | { game: GameName; codes: string[] }) & {
      count?: number;
      per_page?: number;
      paper?: "a4" | "letter";
      names?: Content;
    };
    reply: { sheets: string; answers: string; warnings: string[]; pages: number };
  };
}
