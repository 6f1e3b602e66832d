// The exercises that an address can name: the built-in ones, and the teachers' own that were opened.

import { ask } from "../../shared/engine/client";
import { Keeper } from "../../shared/storage/kept";
import { type Fields, isFields } from "../../shared/storage/local";
import { settings } from "../../shared/storage/settings";
import type { Entry, Exercise, Found, Summary } from "../engine/protocol";
import { isProgram, refusal } from "../files/gather";

/** An exercise, with the name that it has in addresses and in storage. */
export type Task = Exercise & { id: string };

export type Own = Found & { id: string };

/** Release 1.1 stored `bytes`, a character for each, and faults that no longer matter. */
function storedEntry(value: unknown): Entry | null {
  if (!isFields(value) || typeof value.path !== "string") {
    return null;
  }
  const { path, bytes } = value;
  const base64 = typeof bytes === "string" && !/[\u0100-\uffff]/.test(bytes) ? btoa(bytes) : bytes;
  const content = value.base64 ?? base64;
  return content === undefined || typeof content === "string" ? { path, base64: content } : null;
}

export function interpretOwn({ id, name, entries: stored }: Fields): Own | null {
  const entries = Array.isArray(stored) ? stored.map(storedEntry) : [null];
  const isWhole = typeof name === "string" && entries.every((entry) => entry !== null);
  return isWhole && isId(id) ? { id, name, entries } : null;
}

export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[\w-]+$/.test(value);
}

export const ownExercises = new Keeper("exercise", interpretOwn);

/** The engine's name for each own exercise that it has read. */
const loaded = new Map<string, string>();
const known = new Map<string, Task>();

function described(id: string, exercise: string): Task {
  const key = JSON.stringify([id, exercise, settings.value.language]);
  const task = known.get(key) ?? { ...ask("exercise", { exercise }), id };
  known.set(key, task);
  return task;
}

export function taskOfOwn({ id, name, entries }: Own): Task {
  const key = JSON.stringify([name, entries]);
  const exercise = loaded.get(key) ?? ask("load", { name, entries }).exercise;
  loaded.set(key, exercise);
  return described(id, exercise);
}

/** The latest version of each own exercise. */
export function ownTasks(): Task[] {
  const all = ownExercises.all();
  return all
    .filter((kept) => kept === all.find(({ data }) => data.id === kept.data.id))
    .flatMap((kept) => ownExercises.open(kept, taskOfOwn) ?? []);
}

const courses = new Map<string, Summary[]>();

/** The built-in exercises, in teaching order. */
export function course(): Summary[] {
  const { language } = settings.value;
  const exercises = courses.get(language) ?? ask("course", {}).exercises;
  courses.set(language, exercises);
  return exercises;
}

export function taskNamed(id: string): Task | undefined {
  const isBuiltIn = course().some(({ name }) => name === id);
  return isBuiltIn ? described(id, id) : ownTasks().find((task) => task.id === id);
}

/** Reads an exercise and keeps it. A corrected version has the same id, so the pupil's code follows. */
export function addOwn(found: Found): string {
  if (found.entries.length === 1 && found.entries[0]?.fault === "bad_zip") {
    throw refusal("marking.bad_zip");
  }
  const { file, files, functions } = ask("load", found);
  // Whatever else the teacher's folder holds could fill the browser's storage.
  const isNeeded = ({ path }: Entry): boolean =>
    /\.(py|md|txt)$/i.test(path) || files.some((given) => path.endsWith(given.path));
  const words = ["own", file.replace(/\.py$/, ""), ...functions.map(({ name }) => name)].join("-");
  const id = words.replace(/[^\w-]/gu, (letter) => letter.codePointAt(0)?.toString(36) ?? "");
  ownExercises.begin({ id, name: found.name, entries: found.entries.filter(isNeeded) });
  return id;
}

/** True if one of the Python files has an exercise's sections. */
export function holdsExercise({ entries }: Found): boolean {
  // In UTF-16, every other byte is zero.
  return entries.some(
    ({ path, base64 = "" }) =>
      isProgram(path) && /#\s*-+\s*(PYODIDE|PMT)\s*:/.test(atob(base64).replaceAll("\0", "")),
  );
}
