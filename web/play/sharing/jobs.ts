// Print jobs. The engine draws a pupil's puzzles from the job's seed and the pupil's name alone, so
// a kept job gives the key to its sheets at any later time, whoever has left the list.

import { catalogue } from "../../shared/engine/catalogue";
import { randomSeed } from "../../shared/engine/client";
import type { Request } from "../../shared/engine/protocol";
import { Keeper } from "../../shared/storage/kept";
import { type Fields, isFields } from "../../shared/storage/local";
import type { Category } from "../protocol";

export interface Job {
  category: Omit<Category, "mode">;
  /** Six digits, which each sheet and key shows. */
  seed: string;
  count?: number;
  per_page?: number;
  paper: "a4" | "letter";
  /** The pupils: a text, or else the file called `file` in base64. */
  names: string;
  file?: string;
  /** Once it is true the job never changes: a change makes another. */
  printed: boolean;
}

function isJob(fields: Fields): fields is Fields & Job {
  const { category, seed, names } = fields;
  const known = isFields(category) && typeof category.game === "string";
  return known && typeof seed === "string" && typeof names === "string";
}

export const jobs = new Keeper<Job>("print", (fields) => (isJob(fields) ? fields : null));

export function newSeed(): string {
  return String(100_000n + (BigInt(randomSeed()) % 900_000n));
}

/** The puzzles that the engine would put on a sheet of this game. */
export function usualSheet(game: string): Job["category"] {
  const { side = 0, level = "easy" } = catalogue.sheets[game] ?? {};
  return { game, rows: side, columns: side, level };
}

export function linesOf({ names, file }: Job): string[] {
  const lines = (file === undefined ? names : atob(names)).split(/[\r\n]+/);
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** Whether most of the shorter list is in the longer one. Two jobs without names are alike too. */
function isSameClass(a: Job, b: Job): boolean {
  const [ours, theirs] = [linesOf(a), linesOf(b)];
  const shared = ours.filter((line) => theirs.includes(line)).length;
  return ours.length + theirs.length === 0 || 2 * shared > Math.min(ours.length, theirs.length);
}

/**
 * A seed belongs to the class that it was first printed for. Another class takes back its own if it
 * has one, and otherwise gets a new one.
 */
export function seedFor(job: Job): string {
  const printed = jobs.all().flatMap(({ data }) => (data.printed ? data : []));
  const owners = printed.filter(({ seed }) => seed === job.seed);
  if (owners.length === 0 || owners.some((other) => isSameClass(job, other))) {
    return job.seed;
  }
  return printed.find((other) => isSameClass(job, other))?.seed ?? newSeed();
}

export function requestFor(job: Job): Request<"print"> {
  const { category, seed, count, per_page, paper, file } = job;
  const list = file === undefined ? { text: job.names } : { base64: job.names };
  const names = file !== undefined || linesOf(job).length > 0 ? list : undefined;
  return { ...category, seed, count, per_page, paper, names };
}
