// A pupil's code, kept exercise by exercise.

import { Keeper } from "../../shared/storage/kept";
import { type Fields, isFields, names } from "../../shared/storage/local";
import type { TextFile } from "../engine/protocol";
import { codeKind, type Pupil, working } from "./pupils";

/** The file that is marked, then the others that the pupil changed or brought. */
export interface Draft {
  files: TextFile[];
}

const keepers = new Map<string, Keeper<Draft>>();

function isTextFile(value: unknown): value is TextFile {
  return isFields(value) && typeof value.path === "string" && typeof value.text === "string";
}

export function interpretDraft({ files }: Fields): Draft | null {
  return Array.isArray(files) && files.length > 0 && files.every(isTextFile) ? { files } : null;
}

/** The versions of a pupil's code for one exercise. Release 1.0 kept a single one, under the kind itself. */
export function codeOf({ id }: Pupil, exercise: string): Keeper<Draft> {
  const kind = codeKind(id) + exercise;
  const former = { [kind]: ({ files }: Fields) => [{ files }] };
  const keeper = keepers.get(kind) ?? new Keeper(kind, interpretDraft, former);
  keepers.set(kind, keeper);
  return keeper;
}

/** The exercises for which some code of the pupil's is kept. */
export function begun({ id }: Pupil): string[] {
  const kind = codeKind(id);
  const exercises = names()
    .map((name) => name.replace(/^kept\./, ""))
    .filter((name) => name.startsWith(kind))
    .map((name) => name.slice(kind.length).replace(/\..*/, ""));
  return [...new Set(exercises)];
}

// A keeper remembers the code that it holds, which must not outlive its pupil's removal.
let holder = working.value?.id;
working.subscribe((pupil) => {
  if (pupil?.id !== holder) {
    holder = pupil?.id;
    keepers.clear();
  }
});
