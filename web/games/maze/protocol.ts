import type { PlayedAs } from "../../play/protocol";
import type { Direction, XY } from "../../shared/board/geometry";
import type { WalkHint } from "../../shared/board/view";
import type { MazeMode, MazeStep, MazeView, Walls } from "./board/view";

export interface MazeDraft {
  walls: Walls;
  start: XY;
  exit: XY;
  mode: MazeMode;
}

export interface MazePlayed extends PlayedAs<MazeView, WalkHint> {
  /** The steps that this action made, to animate. */
  steps?: MazeStep[];
}

declare module "../../play/protocol" {
  interface Games {
    maze: MazePlayed;
  }
  interface NewOptions {
    algorithm?: "backtracker" | "wilson" | "kruskal";
    loops?: number;
  }
  /** The symbols of a drawing that have each role. */
  interface ReadOptions {
    wall?: string;
    floor?: string;
    start_mark?: string;
    exit_mark?: string;
  }
}

declare module "../../shared/engine/protocol" {
  interface Operations {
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
        /** The cells of a shortest route, the start included; empty if there is none. */
        shortest: XY[];
        /** Whether every cell is reachable, or why the maze cannot be played. */
        text: string;
        code: string;
        /** The maze in `format`, if one was asked for. */
        file?: string;
        /** What that format cannot hold of this maze. */
        lost?: string | null;
      };
    };
  }
}
