// A pupil's code, kept exercise by exercise, and all of their work as one file.

import { Keeper } from "../../shared/storage/kept";
import { type Fields, isFields, names } from "../../shared/storage/local";
import type { TextFile } from "../engine/protocol";
import { refusal } from "../files/gather";
import { interpretOwn, isId, ownExercises, taskOfOwn } from "./exercises";
import { advance, interpretProgress, progress } from "./progress";

/** The file that is marked, then the others that the pupil changed or brought. */
export interface Draft {
  files: TextFile[];
}

const FORMAT = "marelle-workshop";
const VERSION = 1;
const keepers = new Map<string, Keeper<Draft>>();

function isTextFile(value: unknown): value is TextFile {
  return isFields(value) && typeof value.path === "string" && typeof value.text === "string";
}

function interpretDraft({ files }: Fields): Draft | null {
  return Array.isArray(files) && files.length > 0 && files.every(isTextFile) ? { files } : null;
}

/** The versions of the code of one exercise. Release 1.0 kept a single one, as `workshop.ID`. */
export function codeOf(id: string): Keeper<Draft> {
  const former = { [`workshop.${id}`]: ({ files }: Fields) => [{ files }] };
  const keeper = keepers.get(id) ?? new Keeper(`workshop.${id}`, interpretDraft, former);
  keepers.set(id, keeper);
  return keeper;
}

/** The exercises for which some code is kept. */
export function begun(): string[] {
  const ids = names().flatMap((name) => name.match(/^(?:kept\.)?workshop\.([\w-]+)/)?.[1] ?? []);
  return [...new Set(ids)];
}

/** Every version of every exercise's code, the teachers' exercises, and the progress. */
export function workFile(): string {
  const oldestFirst = <T extends object>(keeper: Keeper<T>): T[] =>
    keeper
      .all()
      .map(({ data }) => data)
      .reverse();
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    code: begun().flatMap((id) => oldestFirst(codeOf(id)).map((draft) => ({ id, ...draft }))),
    exercises: oldestFirst(ownExercises),
    reached: progress.value,
  });
}

function listOf<T>(value: unknown, interpret: (fields: Fields) => T | null): T[] {
  const things = Array.isArray(value)
    ? value.map((item) => (isFields(item) ? interpret(item) : null))
    : [null];
  if (!things.every((thing): thing is T => thing !== null)) {
    throw refusal("workshop.work.damaged");
  }
  return things;
}

function parsed(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return null;
  }
}

/** Adds a work file to what is here, whose own versions stay in *Recent*. Gives how many exercises. */
export function openWorkFile(bytes: ArrayBuffer): number {
  const fields = parsed(bytes);
  if (!isFields(fields) || fields.format !== FORMAT || fields.version !== VERSION) {
    const isNewer =
      isFields(fields) && fields.format === FORMAT && Number(fields.version) > VERSION;
    throw refusal(isNewer ? "workshop.work.newer" : "workshop.work.damaged");
  }
  const exercises = listOf(fields.exercises, interpretOwn);
  const code = listOf(fields.code, (item) => {
    const draft = interpretDraft(item);
    return draft && isId(item.id) ? { id: item.id, draft } : null;
  });
  // Whatever can be refused is read before anything changes.
  exercises.forEach(taskOfOwn);
  for (const own of exercises) {
    ownExercises.begin(own);
  }
  for (const { id, draft } of code) {
    codeOf(id).begin(draft);
  }
  advance(interpretProgress(fields) ?? {});
  return new Set(code.map(({ id }) => id)).size;
}
