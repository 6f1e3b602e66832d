import type { Direction, XY } from "../../../shared/board/geometry";
import type { View } from "../../../shared/board/view";

export type MazeMode = "stars" | "exit";
export const MODES = { stars: "page.mode.stars", exit: "page.mode.exit" } as const;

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

export interface MazeView extends View {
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
