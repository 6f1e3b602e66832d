// The best results, and the library's puzzles that were solved.

import type { Played, Wanted } from "../shared/engine/protocol";
import type { Level, View } from "../shared/engine/views";
import { type Fields, isFields, read, write } from "../shared/storage/local";

/** What results are compared within. */
export type Category = Pick<Wanted, "game" | "rows" | "columns" | "level" | "mode">;

export interface Result {
  /** Walls hit, or cheese missed; always 0 in Binero. Fewer wins, then the shorter time. */
  faults: number;
  elapsed_ms: number;
}

interface Entry {
  unaided?: Result;
  aided?: Result;
  solved: number[];
}

function isResult(value: unknown): boolean {
  return (
    isFields(value) && typeof value.faults === "number" && typeof value.elapsed_ms === "number"
  );
}

function isEntry(value: unknown): boolean {
  return (
    isFields(value) &&
    Array.isArray(value.solved) &&
    [value.unaided, value.aided].every((result) => result === undefined || isResult(result))
  );
}

function interpret({ categories }: Fields): Record<string, Entry> | null {
  const sound = isFields(categories) && Object.values(categories).every(isEntry);
  return sound ? (categories as Record<string, Entry>) : null;
}

function keyOf({ game, rows, columns, level, mode }: Category): string {
  return [game, `${rows}x${columns}`, level, ...(game === "maze" ? [mode] : [])].join("/");
}

export function categoryOf(view: View, level: Level): Category {
  const mode = view.game === "maze" ? view.mode : undefined;
  return { game: view.game, rows: view.height, columns: view.width, level, mode };
}

export function recordsOf(category: Category): Entry {
  return read("records", interpret)?.[keyOf(category)] ?? { solved: [] };
}

function faultsOf(view: View): number {
  if (view.game === "cheese") {
    return Math.abs((view.best ?? view.score) - view.score);
  }
  return view.game === "maze" ? view.hits : 0;
}

/** Records a game that has just finished. True if it beats an earlier best of its kind. */
export function record({ view, help, elapsed_ms }: Played): boolean {
  if (view.level === null) {
    return false;
  }
  const category = categoryOf(view, view.level);
  const entry = recordsOf(category);
  const kind = help.any ? "aided" : "unaided";
  const result = { faults: faultsOf(view), elapsed_ms };
  const best = entry[kind];
  const better = !best || (result.faults - best.faults || elapsed_ms - best.elapsed_ms) < 0;
  if (better) {
    entry[kind] = result;
  }
  const solved = view.game !== "cheese" || view.review?.perfect;
  if (solved && view.number !== null && !entry.solved.includes(view.number)) {
    entry.solved.push(view.number);
  }
  write("records", { categories: { ...read("records", interpret), [keyOf(category)]: entry } });
  return better && best !== undefined;
}
