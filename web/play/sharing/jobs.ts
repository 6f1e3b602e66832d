// Print jobs. Once a job is printed it holds each pupil's puzzles, so that its key is made from what
// was handed out, and never from a list of names.

import { catalogue } from "../../shared/engine/catalogue";
import { askLong, randomSeed } from "../../shared/engine/client";
import type { Content, Request } from "../../shared/engine/protocol";
import { Keeper, type Kept } from "../../shared/storage/kept";
import { type Fields, isFields } from "../../shared/storage/local";
import type { Category, PupilSheet } from "../protocol";

/** What a job handed out. */
export interface Dealt {
  /** When, in milliseconds since 1970. */
  at: number;
  per_page: number;
  sets: PupilSheet[];
}

export interface PrintJob {
  category: Category;
  /** Six digits, which each sheet and key shows. */
  seed: string;
  count?: number;
  per_page?: number;
  paper: "a4" | "letter";
  /** The pupils: a text, or else the file called `file` in base64. */
  names: string;
  file?: string;
  /** Once it is true the job never changes: a change makes another, with another seed. */
  printed: boolean;
  /** If a printed job lacks it, `withPuzzles` supplies it. */
  dealt?: Dealt;
}

function isDealt(value: unknown): boolean {
  const isSheet = (set: unknown): boolean =>
    isFields(set) && typeof set.name === "string" && typeof set.stamp === "string";
  return isFields(value) && Array.isArray(value.sets) && value.sets.every(isSheet);
}

function isJob(fields: Fields): fields is Fields & PrintJob {
  const { category, seed, names, dealt } = fields;
  const known = isFields(category) && typeof category.game === "string";
  return (
    known && typeof seed === "string" && typeof names === "string" && (!dealt || isDealt(dealt))
  );
}

export const jobs = new Keeper<PrintJob>("print", (fields) => (isJob(fields) ? fields : null));

export function newSeed(): string {
  return String(100_000n + (BigInt(randomSeed()) % 900_000n));
}

/** The puzzles that the engine would put on a sheet of this game. */
export function usualSheet(game: string): PrintJob["category"] {
  const { side = 0, level = "easy" } = catalogue.sheets[game] ?? {};
  return { game, rows: side, columns: side, level };
}

export function newJob(game: string): PrintJob {
  return { category: usualSheet(game), seed: newSeed(), paper: "a4", names: "", printed: false };
}

/** The latest first. */
export function printedJobs(): Kept<PrintJob>[] {
  return jobs.all().filter(({ data }) => data.printed);
}

/** A job that is not printed yet. A seed names one printed set, so it never takes over another's. */
export function edited({ dealt: _, ...job }: PrintJob, change: Partial<PrintJob>): PrintJob {
  const isTaken = printedJobs().some(({ data }) => data.seed === job.seed);
  return { ...job, seed: isTaken ? newSeed() : job.seed, ...change, printed: false };
}

export function listOf({ names, file }: PrintJob): Content | undefined {
  if (file !== undefined) {
    return { base64: names };
  }
  return names.trim() ? { text: names } : undefined;
}

function requestFor(job: PrintJob): Request<"print"> {
  const { category, seed, count, per_page, paper } = job;
  return { ...category, seed, count, per_page, paper, names: listOf(job) };
}

export type Printed = PrintJob & { dealt: Dealt };

/** Draws a job's puzzles. With `stamp`, the engine refuses unless some pupil's sheet bears it. */
export async function deal(job: PrintJob, stamp?: string) {
  const documents = await askLong("print", { ...requestFor(job), stamp });
  const { per_page, sets } = documents;
  const printed: Printed = { ...job, printed: true, dealt: { at: Date.now(), per_page, sets } };
  return { printed, documents };
}

/** A printed job with its puzzles. Those of release 1.1 are drawn as it drew them, and then kept. */
export async function withPuzzles(kept: Kept<PrintJob>): Promise<Printed> {
  const { data: job, at } = kept;
  if (job.dealt) {
    return { ...job, dealt: job.dealt };
  }
  const { per_page, sets } = await askLong("print", { ...requestFor(job), names_as_written: true });
  const printed = { ...job, dealt: { at, per_page, sets } };
  if (jobs.add(printed, at)) {
    jobs.forget(kept);
  }
  return printed;
}

/** The sheets and the key of those of a printed job's `sets`. */
export function documentsOf({ seed, paper, dealt }: Printed, sets = dealt.sets) {
  return askLong("print", { sets, seed, paper, per_page: dealt.per_page });
}

/** The seed that a typed stamp starts with. */
export function seedIn(stamp: string): string {
  return stamp.match(/\d+/)?.[0] ?? "";
}

/** The printed job that has a sheet with this stamp. A seed alone does if only one job has it. */
export async function jobStamped(typed: string): Promise<Printed | undefined> {
  const bare = (stamp: string): string => stamp.toUpperCase().replace(/[\s-]/g, "");
  const candidates = printedJobs().filter(({ data }) => data.seed === seedIn(typed));
  for (const kept of candidates) {
    const job = await withPuzzles(kept);
    const isSole = candidates.length === 1 && bare(typed) === job.seed;
    if (isSole || job.dealt.sets.some(({ stamp }) => bare(stamp) === bare(typed))) {
      return job;
    }
  }
  return undefined;
}
