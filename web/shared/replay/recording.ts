// One call of a pupil's function, as workshop/python/desk/record.py wrote it down. It knows no game:
// a layer is any variable that gives values to pairs of numbers.

import type { SentenceKey } from "../engine/sentences";

export interface Place {
  file: string;
  line: number;
}

export interface PythonError {
  /** Python's own message. */
  text: string;
  /** The pupil's lines that led to it, the innermost last. */
  calls: (Place & { inside: string })[];
  /** The sentence that gives its likely cause. */
  cause: { key: SentenceKey; values: Record<string, string> } | null;
}

/**
 * In a `table`, a pair is two indices, and in a `row` it is 0 and an index. In `cells` it is an
 * element, in `keys` a key, and in `calls` the arguments of a function, with how often they came.
 */
export type Shape = "table" | "row" | "cells" | "keys" | "calls";
export type Pair = [number, number];
/** A layer's rank and a pair. Layer 0 is the grid that the function was given. */
type Touch = [number, number, number];

/** A line that has just run. */
export interface Step {
  call: number;
  line: number;
  /** Those that changed, as Python source; null for one that is gone. An attribute is `name.attribute`. */
  variables?: Record<string, string | null>;
  reads?: Touch[];
  /** The pairs that were assigned, even the value that they had. */
  stores?: Touch[];
  /** The new values; null when a pair leaves its layer. */
  writes?: [number, number, number, string | null][];
  returns?: string;
  /** What it printed, and what was typed in answer. */
  prints?: string;
}

export interface Call {
  name: string;
  file: string;
  /** In short, as they came. */
  arguments: string;
  /** The rank of the call that made it, and the line at which that one waits. */
  caller?: number;
  line?: number;
}

export interface Recording {
  layers: { name: string; shape: Shape }[];
  /** Those that the call brought itself, if it was given none. */
  arguments: unknown[];
  calls: Call[];
  steps: Step[];
  /** True if the call went on after the last step. */
  cut: boolean;
  result?: { source: string; data: unknown };
  error?: PythonError;
  stopped?: "slow" | "input";
}

/** What one step did to one pair of a layer. */
export interface Change {
  step: number;
  pair: Pair;
  value: string | null;
  /** True if it was assigned or altered, rather than there since the pair appeared. */
  assigned: boolean;
}

/** All that happened to a layer, in order. */
export function changesOf({ steps }: Recording, layer: number): Change[] {
  const values = new Map<string, string | null>();
  const changes: Change[] = [];
  for (const [step, { writes = [], stores = [] }] of steps.entries()) {
    for (const [, a, b, value] of writes.filter(([rank]) => rank === layer)) {
      const assigned = typeof values.get(`${a},${b}`) === "string";
      changes.push({ step, pair: [a, b], value, assigned });
      values.set(`${a},${b}`, value);
    }
    for (const [, a, b] of stores.filter(([rank]) => rank === layer)) {
      const value = values.get(`${a},${b}`);
      if (value !== undefined) {
        changes.push({ step, pair: [a, b], value, assigned: true });
      }
    }
  }
  return changes;
}

/** Each reading of a layer, in order. */
export function readsOf({ steps }: Recording, layer: number): Change[] {
  return steps.flatMap(({ reads = [] }, step) =>
    reads
      .filter(([rank]) => rank === layer)
      .map(([, a, b]): Change => ({ step, pair: [a, b], value: "", assigned: false })),
  );
}

/** The last of `changes` to each pair, up to `step`, by `String(pair)` and in order of first coming. */
export function latest(changes: Change[], step = Number.POSITIVE_INFINITY): Map<string, Change> {
  const shown = changes.filter((change) => change.step <= step);
  return new Map(shown.map((change) => [String(change.pair), change]));
}
