// The operations that every game answers. A game travels as its save.

import type { View } from "../shared/board/view";
import type { Level } from "../shared/engine/protocol";

/** Each game adds its name, with its own kind of `PlayedAs`. */
// biome-ignore lint/suspicious/noEmptyInterface: the games fill it
export interface Games {}
export type Played = Games[keyof Games];

/** Each game adds the options of its generator, and those of its file reader. */
export interface NewOptions {
  mode?: string;
}
export interface ReadOptions {
  mode?: string;
}

/** A game as it stands after a request. */
export interface PlayedAs<V extends View, Hint> {
  view: V;
  /** The text of a save file, which `marelle open` reads too. */
  save: string;
  code: string;
  elapsed_ms: number;
  /** The moves played and not undone. */
  moves: number;
  /** What is held against a finished game before its time. */
  faults: number;
  can_undo: boolean;
  can_redo: boolean;
  /** How many moves had been played when the bookmark was set. */
  bookmark: number | null;
  /** Whether each aid is on. */
  options: Record<string, boolean>;
  /** All the help ever used in this game; `any` keeps a result out of the unaided records. */
  help: { hints: number; second_try: boolean; any: boolean; [aid: string]: number | boolean };
  /** Why the action was refused. The rest is then as it was before the refused move. */
  error?: string;
  hint?: Hint;
}

/** An empty one gives the view again, with the time and the language of the request. */
export interface Action {
  /** As typed in the terminal: moves, or words such as `hint`, `undo` and `restart`. */
  line?: string;
  /** A move that replaces the last one, so that a cycle of taps is one undo. */
  amend?: string;
  options?: Record<string, boolean>;
}

/** What results are compared within. */
export interface Category {
  game: string;
  rows: number;
  columns: number;
  level: Level;
  mode?: string;
}

/** One pupil's part of a printed set. The name is empty on a sheet with a blank line for it. */
export interface PupilSheet {
  name: string;
  stamp: string;
  codes: string[];
}

/** A seed is decimal digits. */
type Seeded = { seed: string };

declare module "../shared/engine/protocol" {
  interface Operations {
    /** A generated game, which may be long, or with `number` that of the library. */
    new: { request: Category & NewOptions & Seeded & { number?: number }; reply: Played };
    /** A share code or a save of any game, or else a puzzle file of `game`. May be long. */
    open: {
      /** Without `pick`, which counts from 1, it is the first puzzle that can be read. */
      request: Content & ReadOptions & Seeded & { game?: string; pick?: number };
      reply: Played & {
        /** The names of the file's first hundred puzzles, which may be empty. */
        puzzles: string[];
        count: number;
        picked: number;
        /** What was odd in the file or the puzzle. */
        warnings: string[];
      };
    };
    /** With `second_try`, the player has seen this puzzle's answer before. */
    act: {
      request: Action & { save: string; elapsed_ms?: number; second_try?: boolean };
      reply: Played;
    };
    /** The pupils of a class list, as `print` would read them. */
    names: { request: Content; reply: { names: string[]; summary: string; warnings: string[] } };
    /** Worksheets, as whole HTML documents to print. May be long. */
    print: {
      request: (
        | (Category & Seeded)
        | { game: string; codes: string[] }
        | ({ sets: PupilSheet[] } & Seeded)
      ) & {
        count?: number;
        per_page?: number;
        paper: "a4" | "letter";
        names?: Content;
        /** Accents count as they are encoded, for a stored job that lacks its puzzles. */
        names_as_written?: boolean;
        /** It is refused unless one of the sheets bears this. */
        stamp?: string;
      };
      reply: {
        sheets: string;
        answers: string;
        warnings: string[];
        pages: number;
        /** With the seed, these print the same documents again. */
        sets: PupilSheet[];
        per_page: number;
      };
    };
  }
}
