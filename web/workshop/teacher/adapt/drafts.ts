// The exercises that a teacher is editing. They hold their answers, so they last as long as the page.

import { ask } from "../../../shared/engine/client";
import { clearings, newId } from "../../../shared/storage/local";
import { askBeforeClosing } from "../../../shared/ui/closing";
import { Store } from "../../../shared/ui/store";
import { addOwn, entriesOf, OWN, ownOf, type Task } from "../../course/exercises";
import type { Found, TextFile } from "../../engine/protocol";

export interface Adaptation {
  /** That of its zip. */
  name: string;
  /** Its Python, its statement, then the others. */
  files: TextFile[];
  /** The same, as they were opened or last saved. */
  saved: TextFile[];
}

/** By the id of the task that each was when it was opened or last saved. */
export const adaptations = new Store<ReadonlyMap<string, Adaptation>>(new Map());
clearings.subscribe(() => adaptations.set(new Map()));

/** Without an `adaptation`, drops the one that has this `id`. */
export function setAdaptation(id: string, adaptation?: Adaptation): void {
  const others = [...adaptations.value].filter(([other]) => other !== id);
  adaptations.set(new Map(adaptation ? [...others, [id, adaptation]] : others));
}

export function isUnsaved({ files, saved }: Adaptation): boolean {
  const isSame = ({ path, text, base64 }: TextFile, old?: TextFile): boolean =>
    path === old?.path && text === old.text && base64 === old.base64;
  return files.length !== saved.length || !files.every((file, rank) => isSame(file, saved[rank]));
}

export function foundOf({ name, files }: Pick<Adaptation, "name" | "files">): Found {
  return { name, entries: entriesOf(files) };
}

/** The files of `task`, whose header has that `id`. A built-in's are in the page's language alone. */
function filesToAdapt(task: Task, id: string): TextFile[] {
  const { name, entries } = ownOf(task.id) ?? { name: task.name };
  return ask("adapt", { name, entries, id }).files;
}

/** Opens a copy of `task` as an exercise of its own, and gives its id. */
export function copyToAdapt(task: Task): string {
  const stem = task.file.replace(/\.py$/, "").normalize("NFD").replace(/\W/g, "");
  const name = `${stem}-${newId().slice(-6)}`;
  return addOwn(foundOf({ name, files: filesToAdapt(task, name) }));
}

/** Those of a teacher's own. Once it is in their header, its id outlasts a change of its functions. */
export function filesToEdit(task: Task): TextFile[] {
  return filesToAdapt(task, task.workId.slice(OWN.length));
}

/** Makes a teacher's own exercise ready to edit, unless some edits of it wait to be saved. */
export function beginAdapting(task: Task): void {
  const begun = adaptations.value.get(task.id);
  if (!begun || !isUnsaved(begun)) {
    const files = filesToEdit(task);
    setAdaptation(task.id, { name: task.name, files, saved: files });
  }
}

export function addressToAdapt(id: string): string {
  return `teacher/adapt/${id}`;
}

askBeforeClosing(() => [...adaptations.value.values()].some(isUnsaved));
