// What the engine shows of each game. `marelle … play --json` prints the same views.

export type GameName = "binero" | "maze" | "cheese";
export type Language = "en" | "fr";
export type Level = "easy" | "medium" | "hard" | "expert" | "beyond";

/** A Binero or cheese cell: `[row, column]`, from 1. */
export type RowColumn = [number, number];
/** A maze cell: `[x, y]`, from 0. */
export type XY = [number, number];
export type Direction = "left" | "right" | "up" | "down";

interface CommonView {
  width: number;
  height: number;
  level: Level | null;
  /** The puzzle's number in the library. */
  number: number | null;
  finished: boolean;
}

export interface Violation {
  rule: "triple" | "balance" | "duplicate";
  line: "row" | "column";
  index: number;
  cells: RowColumn[];
  text: string;
}

export interface BineroView extends CommonView {
  game: "binero";
  /** Strings of `0`, `1` and `.`. */
  rows: string[];
  clues: string[];
  allow_duplicates: boolean;
  /** `[zeros, ones]` for each line. */
  row_counts: [number, number][];
  column_counts: [number, number][];
  /** Only while the `error_marks` option is on. */
  violations?: Violation[];
}

export interface Verdict {
  won: boolean;
  complete: boolean;
  violations: Violation[];
  text: string;
}

/** One sentence of a trial. */
export interface Link {
  cells: RowColumn[];
  /** What the cells would hold; null in the last link, whose cells show the contradiction. */
  value: 0 | 1 | null;
  text: string;
}

export interface BineroHint {
  row: number;
  column: number;
  value: 0 | 1;
  technique: string;
  /** The other cells that justify it. */
  cells: RowColumn[];
  /** Where to look, without giving the digit away. */
  nudge: string;
  text: string;
  /** For a trial, `text` in pieces; otherwise empty. */
  chain: Link[];
}

export type MazeMode = "stars" | "exit";

export interface MazeStep {
  from: XY;
  direction: Direction;
  hit: boolean;
  /** Where the player then stood, which is the start after a hit in exit mode. */
  to: XY;
}

/** Rows of cells. A cell is four characters for left, right, top and bottom; `1` is a wall. */
export type Walls = string[][];

export interface MazeReview {
  par: number;
  repeated_hits: number;
  border_hits: number;
  walls: Walls;
  steps: MazeStep[];
  /** The cells of a shortest route, the start included; empty in stars mode. */
  shortest: XY[];
  /** The result, a sentence each. */
  text: string[];
}

export interface MazeView extends CommonView {
  game: "maze";
  mode: MazeMode;
  start: XY;
  position: XY;
  exit: XY | null;
  exits: XY[];
  /** A string a row: `*` for a star, a space for none. */
  floor: string[];
  stars: number;
  stars_left: number;
  hits: number;
  /** True if the `again` line would walk the known path back to the last hit. */
  can_walk_again: boolean;
  /** Only while the `chalk` option is on: like `Walls`, with `?` for a side not yet tried. */
  known?: Walls;
  /** Only once finished. */
  review?: MazeReview;
}

export interface WalkHint {
  direction: Direction;
  text: string;
}

export interface CheeseMistake {
  /** The step's rank, from 1. */
  step: number;
  from: RowColumn;
  to: RowColumn;
  cost: number;
  text: string;
}

export interface CheeseReview {
  perfect: boolean;
  best_path: RowColumn[];
  mistakes: CheeseMistake[];
  /** Decimal digits, or null past 10^18. */
  paths: string | null;
  best_paths: string | null;
  /** The result, a sentence each, the score first. The mistakes have their own. */
  text: string[];
}

export interface CheeseView extends CommonView {
  game: "cheese";
  /** The cheese that is left: cells on the path hold 0. */
  grid: number[][];
  /** True if some value is neither 0 nor 1, so that cells show numbers. */
  weighted: boolean;
  count_start: boolean;
  minimise: boolean;
  position: RowColumn;
  path: RowColumn[];
  /** What each cell of `path` gave. */
  eaten: number[];
  score: number;
  /** Only once finished. */
  best?: number;
  review?: CheeseReview;
}

export type View = BineroView | MazeView | CheeseView;
