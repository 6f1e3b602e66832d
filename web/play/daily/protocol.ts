// The puzzles of the day. The engine has every rule of dates and streaks, but no clock and no store.

import type { Level } from "../../shared/engine/protocol";
import type { Played } from "../protocol";

export interface Moment {
  /** Since 1970, in UTC. */
  ms: number;
  /** How far this device's clock is ahead of UTC. */
  offset_minutes: number;
}

/** What the browser stored of one game, as JSON texts, and what moment it is. */
export interface Past {
  attempts: string[];
  now: Moment;
}

/** An attempt at a day's puzzle, to store as it is under that name. */
export interface Stored {
  name: string;
  attempt: object;
}

export type Mark = "future" | "open" | "begun" | "helped" | "alone";

/** Days are written `2027-01-04`. */
export interface Month {
  name: string;
  /** A day of each neighbouring month, if it has one that can be played. */
  previous: string | null;
  next: string | null;
  /** From Monday, and how many of them come before the first day. */
  weekdays: string[];
  blanks: number;
  days: { day: string; name: string; mark: Mark }[];
}

/** One day of a game, and the player's results in that game. */
export interface Standing {
  today: string;
  day: string;
  name: string;
  level: Level;
  mark: Mark;
  status: string;
  /** The result to copy, once there is one. */
  shared: string | null;
  streak: { days: number; text: string };
  month: Month;
  levels: { level: Level; count: number; best: string; mean: string }[];
  /** The ranks of the attempts that could not be read. */
  damaged: number[];
}

/** Without `day`, or with the word for it, it is today. */
type OneDay = Past & { game: string; day?: string };

declare module "../../shared/engine/protocol" {
  interface Operations {
    daily: { request: OneDay; reply: Standing };
    /** The day's puzzle, unplayed. `begun` is null if that attempt is already stored. */
    "daily.open": { request: OneDay; reply: Played & { begun: Stored | null } };
    /** The attempts that a finished game ends, each with the name that it had. */
    "daily.finish": {
      request: Past & { save: string };
      reply: { finished: (Stored & { replaces: string })[] };
    };
  }
}
