import type { RowColumn } from "../../../shared/board/geometry";
import type { View } from "../../../shared/board/view";

/** `=` or `×` between two neighbouring cells, which are in reading order. */
export interface Sign {
  cells: RowColumn[];
  same: boolean;
}

export interface Violation {
  rule: "triple" | "balance" | "duplicate" | "sign";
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
  signs: Sign[];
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
  signs: Sign[];
  text: string;
}

export interface BineroHint {
  row: number;
  column: number;
  value: 0 | 1;
  technique: string;
  /** The other cells, and the signs, that justify it. */
  cells: RowColumn[];
  signs: Sign[];
  /** Where to look, without giving the digit away. */
  nudge: string;
  text: string;
  /** For a trial, `text` in pieces; otherwise empty. */
  chain: Link[];
}
