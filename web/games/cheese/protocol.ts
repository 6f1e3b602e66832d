import type { PlayedAs } from "../../play/protocol";
import type { RowColumn } from "../../shared/board/geometry";
import type { WalkHint } from "../../shared/board/view";
import type { CheeseView } from "./board/view";

/** One step of the lesson: a cell of the table is filled, or the path goes one cell back. */
export interface LessonStep {
  cell: RowColumn;
  /** The cell's value in the table. */
  value: number;
  /** The neighbours above and on the left that are in the grid. */
  neighbours: RowColumn[];
  /** The neighbour that wins; null on the start. */
  chosen: RowColumn | null;
  /** The formula with its numbers; empty while the path is rebuilt. */
  formula: string;
  text: string;
}

/** A cheese grid, by its code. With `from_zero`, texts number rows and columns from 0. */
export interface LessonOf {
  code: string;
  from_zero?: boolean;
}

export interface Method {
  method: "greedy" | "recursion" | "memo" | "table";
  /** Null if the method was not run. */
  score: number | null;
  /** Digits past 2^53, and null past 10^18; `operations_text` always has it. */
  operations: number | string | null;
  operations_text: string;
  /** False past the budget: the operations were then computed, not counted. */
  run: boolean;
  name: string;
  text: string;
}

/** The rules that a table cannot say for itself. */
export interface TableRules {
  count_start?: boolean;
  minimise?: boolean;
}

export type CheesePlayed = PlayedAs<CheeseView, WalkHint>;

declare module "../../play/protocol" {
  interface Games {
    cheese: CheesePlayed;
  }
  interface ReadOptions extends TableRules {}
}

declare module "../../shared/engine/protocol" {
  interface Operations {
    /** A teacher's table, as typed or pasted, to a code that plays and teaches. */
    "cheese.read": {
      request: { text: string } & TableRules;
      reply: { code: string; warnings: string[] };
    };
    "cheese.lesson": {
      request: LessonOf;
      reply: {
        grid: number[][];
        weighted: boolean;
        count_start: boolean;
        minimise: boolean;
        /** The grid as rows of text, for the editor. */
        source: string;
        /** The general formula. */
        formula: string;
        best: number;
        /** Every cell in reading order, then the best path from the end to the start. */
        fill: LessonStep[];
        rebuild: LessonStep[];
      };
    };
    /** Judges a table entry as typed, or the step back from `cell` to `back_to`. */
    "cheese.answer": {
      request: LessonOf & { cell: RowColumn } & ({ entry: string } | { back_to: RowColumn });
      reply: { right: boolean; slip: string | null; text: string };
    };
    "cheese.compare": {
      request: { code: string };
      reply: {
        methods: Method[];
        /** How often plain recursion computes each cell; past 2^53 it is approximate. */
        recomputations: number[][];
        /** Operations on squares of growing side, for the plot. */
        growth: ({ side: number } & Record<Method["method"], number>)[];
        /** The engine stops counting here. */
        largest_count: number;
        analysis: string[];
      };
    };
  }
}
