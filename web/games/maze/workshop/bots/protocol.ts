import type { XY } from "../../../../shared/board/geometry";
import type { JobRun, Source } from "../../../../shared/replay/bots";
import type { MazeMode, MazeStep, Walls } from "../../board/view";

/** What `maze arena` takes as options. */
export interface Field {
  mode: MazeMode;
  size: number;
  count: number;
  seed: string;
}

export type Mazes = { code: string } | Field;

/** As in `maze arena --json`. */
export interface BotRun {
  moves: string;
  hits: number;
  finished: boolean;
  error?: string;
  line?: number;
}

export interface Maze {
  code: string;
  walls: Walls;
  start: XY;
  exits: XY[];
  stars: XY[];
  par: number;
}

export interface Score {
  pupil: string;
  finished: number;
  hits: number;
  /** The first maze that it lost, from 1, and why; 0 if there is none. */
  first_lost: number;
  error: string;
}

export interface Ranking {
  par: number;
  /** Best first. `index` is the bot's place in the request. */
  rows: { index: number; rank: number; remark: string }[];
  csv: string;
}

declare module "../../../../shared/engine/protocol" {
  interface Operations {
    "maze.trial": { request: { settings: string }; reply: { mode: MazeMode; codes: string[] } };
    /** Send each `standing` back, with what its `job` did if it has one, until it is null. */
    "maze.bot": {
      request: Mazes & {
        sources: Source[];
        fault?: string;
        film?: boolean;
        standing?: number[];
        run?: JobRun;
      };
      reply: { runs: BotRun[]; standing: number[] | null; job: string | null };
    };
    /** One of the mazes, with the first steps that `moves` make in it. */
    "maze.scene": {
      request: Mazes & { index: number; moves: string };
      reply: Maze & { steps: MazeStep[] };
    };
    "maze.ranking": { request: Field & { bots: Score[] }; reply: Ranking };
  }
}
