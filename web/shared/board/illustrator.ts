// What a game gives statements: the picture of an example, and a way to play it.

import type { ComponentChildren, JSX } from "preact";
import type { Reply, Request } from "../engine/protocol";
import type { SentenceKey } from "../engine/sentences";
import type { XY } from "./geometry";

/** How an exercise writes a position. In `(i, j)`, the row comes first. */
export interface Convention {
  axes: "i, j" | "x, y";
  origin: 0 | 1;
}

/** A grid as its author wrote it, and what they say of it. */
export interface Written {
  /** What it is worth in Python, if it is a literal. */
  value: unknown;
  /** Has the engine read it, in any of the game's formats. */
  open(seed?: number): Reply<"open">;
  start?: XY;
  exit?: XY;
  minimise?: boolean;
  /** True if a path, marks or numbers will be drawn on it. */
  isAnnotated: boolean;
}

export interface CellLook {
  class?: string;
  content?: ComponentChildren;
  /** For a screen reader, unless `content` is text. */
  words?: (string | false)[];
}

export interface Sketch {
  rows: number;
  columns: number;
  /** True for a single list, whose cells have one index. */
  isList?: boolean;
  class?: string;
  look(at: XY): CellLook;
  overlay?: ComponentChildren;
  /** The cells of a path that is written as moves; undefined if they cannot all be made. */
  follow?(moves: string): XY[] | undefined;
  /** What opens it as a game, if there is anything to play. */
  game?: Request<"open">;
}

export interface PlayProps {
  played: Reply<"act">;
  /** Plays a line, as it would be typed in the terminal. */
  move(line: string): void;
}

export interface Illustrator {
  /** The word that opens its blocks, which is the engine's name for it. */
  game: string;
  name: SentenceKey;
  /** A block that makes the game's picture in the course, of 8 cells by 3. */
  cover: string;
  convention: Convention;
  /** What its blocks may say beside what all may. */
  words: ("start" | "exit" | "minimise")[];
  /** Throws a `Refusal` if that is no grid of this game. */
  sketch(written: Written): Sketch;
  /** Gives a board, then an `aside`. */
  Play(props: PlayProps): JSX.Element | null;
  /** The aids that are on in play. */
  aids?: Record<string, boolean>;
}
