// The report of `marelle mark --json`, which docs/marking.md describes.

export type Game = "binero" | "maze" | "cheese";
export type Verdict = "right" | "wrong" | "missing" | "raised" | "too_slow" | "unmarked";

/** In a maze, x and y from 0. Elsewhere, a row and a column from 1. */
export type Cell = [number, number];

export interface Example {
  arguments: unknown[];
  python: { call: string; expected: string; got?: string; after?: string };
  cells: Cell[];
  path: Cell[];
  right_path: Cell[];
  output: string;
}

export interface FunctionReport {
  passed: boolean;
  verdict: Verdict;
  cases: number;
  example?: Example;
  text?: string;
  line?: number;
  notes: string[];
  docstring: boolean;
  assertions: number;
}

export interface Report {
  file: string;
  pupil: string;
  status: "passed" | "failed" | "timeout" | "error";
  error?: { text: string; line?: number; source?: string };
  functions: Record<string, FunctionReport>;
  notes: string[];
  output: string;
  failed_assertions: number;
  other_files: string[];
  criteria: { comments: number; interface?: boolean; report: boolean };
}
