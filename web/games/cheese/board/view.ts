import type { RowColumn } from "../../../shared/board/geometry";
import type { View } from "../../../shared/board/view";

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

export interface CheeseView extends View {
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
