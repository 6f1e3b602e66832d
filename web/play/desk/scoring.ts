import type { SentenceKey } from "../../shared/engine/sentences";
import type { Played } from "../protocol";

/** The part of a game's description that says how its results count. */
export interface Scoring<P = Played> {
  /** As the engine calls it. */
  name: string;
  /** The options that count as help, and how the ending names each. */
  aids?: Record<string, SentenceKey>;
  /** Whether a finished game ticks its number off in the library, which it does by default. */
  isSolved?(played: P): boolean;
  /** A name that the puzzle shares with those that have the same answer. */
  family?(played: P): string | null;
}
