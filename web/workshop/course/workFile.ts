// All of one pupil's work as a file, which says whose it is. docs/workshop.md gives the format.

import { refusal } from "../../shared/engine/catalogue";
import { type Fields, isFields } from "../../shared/storage/local";
import { takeEarlier } from "./answers";
import { interpretOwn, isId, latestCopies, type Own } from "./exercises";
import { advance, interpretProgress, type Progress, progressOf } from "./progress";
import {
  hasWork,
  isSameName,
  newPupil,
  type Pupil,
  pupils,
  removePupil,
  tidyName,
  workAs,
  working,
} from "./pupils";
import {
  type Beside,
  begun,
  besideOf,
  codeOf,
  type Draft,
  interpretBeside,
  interpretDraft,
} from "./work";

const FORMAT = "marelle-workshop";
const VERSION = 2;

export interface WorkFile {
  /** Null in a file of version 1. */
  pupil: Pupil | null;
  /** Each version, the oldest first. */
  code: { id: string; draft: Draft }[];
  beside: (Beside & { id: string })[];
  /** Each with the time at which it was first opened, or 0. */
  exercises: { own: Own; at: number }[];
  reached: Progress;
}

/** Every version of the pupil's code, their progress, and the pupils' copies of teachers' exercises. */
export function writeWorkFile(pupil: Pupil, saved: Date): string {
  const versionsOf = (id: string): object[] =>
    codeOf(pupil, id)
      .all()
      .map(({ data }) => ({ id, ...data }))
      .reverse();
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    pupil,
    saved: saved.toISOString(),
    code: begun(pupil).flatMap(versionsOf),
    beside: begun(pupil).flatMap((id) => {
      const kept = besideOf(pupil, id).held.value;
      return kept ? [{ id, ...kept.data }] : [];
    }),
    exercises: latestCopies().map(({ data, at }) => ({ ...data, at })),
    reached: progressOf(pupil),
  });
}

function whole<T>(value: unknown, interpret: (fields: Fields) => T | null): T {
  const thing = isFields(value) ? interpret(value) : null;
  if (thing === null) {
    throw refusal("workshop.work.damaged", {});
  }
  return thing;
}

function listOf<T>(value: unknown, interpret: (fields: Fields) => T | null): T[] {
  return (Array.isArray(value) ? value : [null]).map((item) => whole(item, interpret));
}

function parsed(bytes: ArrayBuffer): Fields {
  try {
    const value: unknown = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    return isFields(value) ? value : {};
  } catch {
    return {};
  }
}

function interpretPupil({ id, name }: Fields): Pupil | null {
  const isWhole = typeof id === "string" && /^\w{1,32}$/.test(id) && typeof name === "string";
  return isWhole ? { id, name: tidyName(name) } : null;
}

/** Changes nothing, and throws a `Refusal` unless the file is whole. */
export function readWorkFile(bytes: ArrayBuffer): WorkFile {
  const fields = parsed(bytes);
  const { format, version } = fields;
  if (format === FORMAT && Number(version) > VERSION) {
    throw refusal("workshop.work.newer", {});
  }
  if (format !== FORMAT || (version !== 1 && version !== VERSION)) {
    throw refusal("workshop.work.damaged", {});
  }
  return {
    pupil: version === 1 ? null : whole(fields.pupil, interpretPupil),
    code: listOf(fields.code, (item) => {
      const draft = interpretDraft(item);
      return draft && isId(item.id) ? { id: item.id, draft } : null;
    }),
    beside: listOf(fields.beside ?? [], (item) => {
      const beside = interpretBeside(item);
      return beside && isId(item.id) ? { id: item.id, ...beside } : null;
    }),
    exercises: listOf(fields.exercises, (item) => {
      const own = interpretOwn(item);
      return own && { own, at: typeof item.at === "number" ? Math.min(item.at, Date.now()) : 0 };
    }),
    reached: interpretProgress(fields) ?? {},
  };
}

/**
 * Whose work a file is. With `rival`, somebody here who has work may be the same person, and only
 * the user can tell; `owner` is then who it is otherwise. A file with no pupil is called `name`.
 */
export function whoseIs({ pupil }: WorkFile, name: string): { owner: Pupil; rival?: Pupil } {
  if (!pupil) {
    const here = working.value ?? undefined;
    return here && !hasWork(here) ? { owner: here } : { owner: newPupil(name), rival: here };
  }
  const known = pupils().find(({ id }) => id === pupil.id);
  if (known && isSameName(known.name, pupil.name)) {
    return { owner: known };
  }
  const namesakes = pupils().filter(
    (other) => isSameName(other.name, pupil.name) && hasWork(other),
  );
  const namesake = namesakes.find(({ id }) => id === working.value?.id) ?? namesakes[0];
  return { owner: known ? newPupil(pupil.name) : pupil, rival: known ?? namesake };
}

/** Adds a file to the work of `owner`, whose own versions stay in *Recent*, and turns to them. */
export function openWorkFile({ code, beside, exercises, reached }: WorkFile, owner: Pupil): void {
  const before = working.value;
  workAs(owner);
  // They typed their name here before opening their file, and need only one line in the list.
  if (before && before.id !== owner.id && isSameName(before.name, owner.name) && !hasWork(before)) {
    removePupil(before);
  }
  for (const [rank, { own, at }] of exercises.entries()) {
    takeEarlier(own, at || rank);
  }
  for (const { id, draft } of code) {
    codeOf(owner, id).begin(draft);
  }
  for (const { id, files } of beside) {
    // Of two files of one name, the one that is here stays: nothing else would keep it.
    const keeper = besideOf(owner, id);
    keeper.change({ files: { ...files, ...keeper.held.value?.data.files } });
  }
  advance(reached);
}
