import type { RowColumn } from "../../../shared/board/geometry";
import type { View } from "../../../shared/board/view";

export interface Violation {
  rule: "triple" | "balance" | "duplicate";
  line: "row" | "column";
  index: number;
  cells: RowColumn[];
  text: string;
}

export interface BineroView extends View {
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
