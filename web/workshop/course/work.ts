// A pupil's code, kept exercise by exercise.

import { Keeper, keptOf } from "../../shared/storage/kept";
import { type Fields, isFields, names } from "../../shared/storage/local";
import type { TextFile } from "../engine/protocol";
import { codeKind, type Pupil, working } from "./pupils";

/** The file that is marked, then the others that the pupil changed or brought. */
export interface Draft {
  files: TextFile[];
}

/** The images and data that lie beside a program: the content of each in base64, by path. */
export interface Beside {
  files: Record<string, string>;
}

/** The blank page's address, and the name under which it is kept as an exercise would be. */
export const BLANK = "python";

const keepers = new Map<string, Keeper<Draft>>();
const besides = new Map<string, Keeper<Beside>>();

function isTextFile(value: unknown): value is TextFile {
  return isFields(value) && typeof value.path === "string" && typeof value.text === "string";
}

export function isBase64(value: unknown): value is string {
  return typeof value === "string" && value.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(value);
}

export function interpretDraft({ files }: Fields): Draft | null {
  return Array.isArray(files) && files.length > 0 && files.every(isTextFile) ? { files } : null;
}

/** The versions of a pupil's code for one exercise. */
export function codeOf({ id }: Pupil, exercise: string): Keeper<Draft> {
  const kind = codeKind(id) + exercise;
  // Release 1.0 kept a single one, under the kind itself.
  const former = { [kind]: ({ files }: Fields) => [{ files }] };
  const keeper = keepers.get(kind) ?? new Keeper(kind, interpretDraft, former);
  keepers.set(kind, keeper);
  return keeper;
}

export function interpretBeside({ files }: Fields): Beside | null {
  const isWhole = isFields(files) && Object.values(files).every(isBase64);
  return isWhole ? { files: files as Beside["files"] } : null;
}

export function besideOf({ id }: Pupil, exercise: string): Keeper<Beside> {
  const kind = `beside.${id}.${exercise}`;
  const keeper = besides.get(kind) ?? new Keeper(kind, interpretBeside);
  besides.set(kind, keeper);
  return keeper;
}

function exercisesUnder(kind: string): string[] {
  const exercises = names()
    .map((name) => name.replace(/^kept\./, ""))
    .filter((name) => name.startsWith(kind))
    .map((name) => name.slice(kind.length).replace(/\..*/, ""));
  return [...new Set(exercises)];
}

/** Wherever some code of the pupil's is kept: exercises, and the blank page. */
export function writtenOn({ id }: Pupil): string[] {
  return exercisesUnder(codeKind(id));
}

/** The exercises for which some code of the pupil's is kept. */
export function begun(pupil: Pupil): string[] {
  return writtenOn(pupil).filter((id) => id !== BLANK);
}

/** Every version of the pupil's code. Each exercise's current one comes last. */
export function allCode(pupil: Pupil): { id: string; draft: Draft }[] {
  const stored = new Set(names());
  return writtenOn(pupil).flatMap((id) => {
    const kind = codeKind(pupil.id) + id;
    // Only a keeper migrates an entry that lies under the kind itself.
    const versions = stored.has(kind) ? codeOf(pupil, id).all() : keptOf(kind, interpretDraft);
    return versions.map(({ data }) => ({ id, draft: data })).reverse();
  });
}

export function allBeside(pupil: Pupil): (Beside & { id: string })[] {
  const kind = `beside.${pupil.id}.`;
  return exercisesUnder(kind).flatMap((id) => {
    const [latest] = keptOf(kind + id, interpretBeside);
    return latest ? [{ id, ...latest.data }] : [];
  });
}

/** Makes the version that this tab shows the current one, though another tab has begun a later one. */
export function makeCurrent(pupil: Pupil, exercise: string): void {
  const keeper = codeOf(pupil, exercise);
  const held = keeper.held.value;
  if (held && held.name !== keeper.all()[0]?.name) {
    keeper.begin(held.data);
  }
}

// A keeper remembers the code that it holds, which must not outlive its pupil's removal.
let holder = working.value?.id;
working.subscribe((pupil) => {
  if (pupil?.id !== holder) {
    holder = pupil?.id;
    keepers.clear();
    besides.clear();
  }
});
