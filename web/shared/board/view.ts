import type { Level } from "../engine/protocol";
import type { Direction } from "./geometry";

/** What the view of every game has. `marelle … play --json` prints the same views. */
export interface View {
  game: string;
  width: number;
  height: number;
  level: Level | null;
  /** The puzzle's number in the library. */
  number: number | null;
  /** Only in a game that has modes, and not for one whose name is empty. */
  mode?: string;
  /** Only for a puzzle that has a name of its own. */
  name?: string;
  finished: boolean;
}

/** The hint of a game in which one walks. */
export interface WalkHint {
  direction: Direction;
  text: string;
}
