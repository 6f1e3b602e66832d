// The best results, and the library's puzzles that were solved.

import type { View } from "../../shared/board/view";
import type { Level } from "../../shared/engine/protocol";
import { type Fields, isFields, read, write } from "../../shared/storage/local";
import type { Category, Played } from "../protocol";
import type { Scoring } from "./scoring";

export interface Result {
  /** Fewer wins, then the shorter time. */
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
  return [game, `${rows}x${columns}`, level, ...(mode ? [mode] : [])].join("/");
}

function beats(result: Result, best: Result | undefined): boolean {
  return !best || (result.faults - best.faults || result.elapsed_ms - best.elapsed_ms) < 0;
}

export function categoryOf(view: View, level: Level): Category {
  return { game: view.game, rows: view.height, columns: view.width, level, mode: view.mode };
}

export function recordsOf(category: Category): Entry {
  return read("records", interpret)?.[keyOf(category)] ?? { solved: [] };
}

/** Records a game that has just finished. True if it beats an earlier best of its kind. */
export function record(game: Scoring, played: Played): boolean {
  const { view, help, faults, elapsed_ms } = played;
  if (view.level === null) {
    return false;
  }
  const category = categoryOf(view, view.level);
  const entry = recordsOf(category);
  const kind = help.any ? "aided" : "unaided";
  const result = { faults, elapsed_ms };
  const best = entry[kind];
  const better = beats(result, best);
  if (better) {
    entry[kind] = result;
  }
  const solved = game.isSolved?.(played) ?? true;
  if (solved && view.number !== null && !entry.solved.includes(view.number)) {
    entry.solved.push(view.number);
  }
  write("records", { categories: { ...read("records", interpret), [keyOf(category)]: entry } });
  return better && best !== undefined;
}

/** Takes in another device's records. False if they cannot be read. */
export function mergeRecords(fields: Fields): boolean {
  const theirs = interpret(fields);
  const categories = new Map(Object.entries(read("records", interpret) ?? {}));
  for (const [key, entry] of Object.entries(theirs ?? {})) {
    const own = categories.get(key);
    const bestOf = (kind: "aided" | "unaided", other = entry[kind]): Result | undefined =>
      other && beats(other, own?.[kind]) ? other : own?.[kind];
    const solved = [...new Set([...(own?.solved ?? []), ...entry.solved])];
    categories.set(key, { solved, unaided: bestOf("unaided"), aided: bestOf("aided") });
  }
  write("records", { categories: Object.fromEntries(categories) });
  return theirs !== null;
}
