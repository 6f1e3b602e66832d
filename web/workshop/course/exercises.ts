// The exercises that an address can name: the built-in ones, and the teachers' own that were opened.
// Only a pupils' copy is ever stored. A teacher's whole exercise lasts as long as the page.

import { base64Of } from "../../shared/engine/base64";
import { refusal } from "../../shared/engine/catalogue";
import { ask, engineState } from "../../shared/engine/client";
import { Refusal } from "../../shared/engine/protocol";
import { Keeper, type Kept } from "../../shared/storage/kept";
import { clearings, type Fields, isFields } from "../../shared/storage/local";
import { settings } from "../../shared/storage/settings";
import { Store } from "../../shared/ui/store";
import type { Entry, Exercise, Found, Summary, TextFile } from "../engine/protocol";
import { isProgram } from "../files/gather";
import { builtIn, classPage } from "./contents";

export type Task = Exercise & {
  /** Its name in addresses. A teacher's exercise and its pupils' copy have one each. */
  id: string;
  /** The name under which code and progress are kept, which those two share. */
  workId: string;
};

/** The files of a teacher's exercise or of a pupils' copy. `id` is its `workId`. */
export type Own = Found & { id: string };

export const OWN = "own-";
const WHOLE = "whole-";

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

export const pupilsCopies = new Keeper("copy", interpretOwn);
export const wholeExercises = new Store<Own[]>([]);
clearings.subscribe(() => wholeExercises.set([]));

/** The engine's name for each own exercise that it has read. */
const loaded = new Map<string, string>();
const known = new Map<string, Task>();

/** Gives a new engine the page's exercises, and those that were opened since. */
export function giveExercises(): void {
  ask("shelve", { entries: builtIn.entries });
  for (const key of loaded.keys()) {
    const [name, entries] = JSON.parse(key);
    ask("load", { name, entries });
  }
}

engineState.subscribe(({ isReady }) => isReady && giveExercises());

function described(workId: string, exercise: string): Task {
  const key = JSON.stringify([workId, exercise, settings.value.language]);
  let task = known.get(key);
  if (!task) {
    const reply = ask("exercise", { exercise });
    const isWhole = !reply.built_in && !reply.is_pupils_copy;
    task = { ...reply, workId, id: isWhole ? WHOLE + workId : workId };
    known.set(key, task);
  }
  return task;
}

export function taskOfOwn({ id, name, entries }: Own): Task {
  const key = JSON.stringify([name, entries]);
  const exercise = loaded.get(key) ?? ask("load", { name, entries }).exercise;
  loaded.set(key, exercise);
  return described(id, exercise);
}

/** Why the engine refuses a stored exercise; undefined if it does not. */
export function whyRefused(own: Own): string | undefined {
  try {
    taskOfOwn(own);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) {
      return error.message;
    }
    throw error;
  }
}

export function entriesOf(files: TextFile[]): Entry[] {
  return files.map(({ path, text, base64 }) => ({
    path,
    base64: base64 ?? base64Of(new TextEncoder().encode(text)),
  }));
}

/** What may be stored of an exercise: the engine writes it, so nothing that lay beside it comes along. */
export function copyOf({ workId, name, pupils_copy }: Task): Own {
  return { id: workId, name, entries: entriesOf(pupils_copy) };
}

/** The latest version of each pupils' copy. */
export function latestCopies(): Kept<Own>[] {
  const all = pupilsCopies.all();
  return all.filter((kept) => kept === all.find(({ data }) => data.id === kept.data.id));
}

/** Lets code that is written on a teacher's whole exercise be taken up again without it. */
export function keepCopyOf(task: Task): void {
  if (isWholeId(task.id) && !pupilsCopies.all().some(({ data }) => data.id === task.workId)) {
    pupilsCopies.begin(copyOf(task));
  }
}

export function isWholeId(id: string): boolean {
  return id.startsWith(WHOLE);
}

/** The files of the task that has this `id`, unless it is built in. */
export function ownOf(id: string): Own | undefined {
  const whole = wholeExercises.value.find((own) => WHOLE + own.id === id);
  return whole ?? latestCopies().find(({ data }) => data.id === id)?.data;
}

export function ownTasks(): Task[] {
  const copies = latestCopies().flatMap((kept) => pupilsCopies.open(kept, taskOfOwn) ?? []);
  return [...wholeExercises.value.map(taskOfOwn), ...copies];
}

export type Item = Summary & Pick<Task, "id" | "workId">;

const courses = new Map<string, Item[]>();

/** The exercises that came with the page: the built-in ones in teaching order, or the teacher's choice. */
export function setItems(): Item[] {
  const { language } = settings.value;
  const items =
    courses.get(language) ??
    classPage?.exercises.map(({ built_in, name, entries }) => {
      const found = { name, entries };
      return built_in
        ? described(name, name)
        : taskOfOwn({ id: ask("load", found).work_id, ...found });
    }) ??
    ask("course", {}).exercises.map((each) => ({ ...each, id: each.name, workId: each.name }));
  courses.set(language, items);
  return items;
}

function isTask(item: Item): item is Task {
  return "exercise" in item;
}

export function taskNamed(id: string): Task | undefined {
  const item = setItems().find((each) => each.id === id);
  if (!item) {
    return ownTasks().find((task) => task.id === id);
  }
  return isTask(item) ? item : described(id, id);
}

/** Reads an exercise, and gives its id. A corrected version has the same, so the pupil's code follows. */
export function addOwn(found: Found): string {
  if (found.entries.length === 1 && found.entries[0]?.fault === "bad_zip") {
    throw refusal("marking.bad_zip");
  }
  const { work_id: id, used } = ask("load", found);
  // Whatever else the teacher's folder holds would fill a saved marking.
  const isNeeded = ({ path }: Entry): boolean => used.includes(path);
  const own = { id, name: found.name, entries: found.entries.filter(isNeeded) };
  const task = taskOfOwn(own);
  if (task.is_pupils_copy) {
    pupilsCopies.begin(copyOf(task));
  } else {
    wholeExercises.set([own, ...wholeExercises.value.filter((other) => other.id !== id)]);
  }
  return task.id;
}

/** True if the files are meant as an exercise, rather than as a pupil's work. */
export function holdsExercise({ entries }: Found): boolean {
  return ask("is_exercise", { entries: entries.filter(({ path }) => isProgram(path)) }).is_exercise;
}
