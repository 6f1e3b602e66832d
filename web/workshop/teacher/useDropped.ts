// What a teacher can drop: hand-ins, a class list, Moodle's worksheet, a saved marking, an exercise.

import { useState } from "preact/hooks";
import { base64Of } from "../../shared/engine/base64";
import { refusal, reporting, translate } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { download } from "../../shared/ui/download";
import { go } from "../../shared/ui/route";
import { addOwn, holdsExercise, type Task, taskNamed } from "../course/exercises";
import type { Found } from "../engine/protocol";
import { gather, isProgram } from "../files/gather";
import type { Picked } from "../files/picked";
import { type Class, classMarkedWith, classOf } from "./classes";
import type { Group } from "./group";
import { openRecipeFile } from "./home/opening";
import { isRecipe } from "./home/recipe";
import type { Mismatch } from "./protocol";
import { withReports } from "./reports";
import { isSavedMarking, openMarking } from "./saving";

const LARGEST_TABLE = 8 << 20;

/** What came of the last drop. */
export interface Outcome {
  reading?: boolean;
  problem?: string;
  notes?: string[];
  mismatch?: Mismatch & { move(): void };
}

export interface Dropped extends Outcome {
  take(picked: Promise<Picked[]>): void;
  tell(outcome: Outcome): void;
}

export async function takeTable(group: Group, file: File): Promise<Outcome> {
  if (file.size > LARGEST_TABLE) {
    throw refusal("class.saved.large", { megabytes: LARGEST_TABLE >> 20 });
  }
  const base64 = base64Of(new Uint8Array(await file.arrayBuffer()));
  const { notes, worksheet } = ask("class.table", { exercise: group.exercise, base64 });
  group.changed();
  if (worksheet) {
    const name = translate("class.back.worksheet.name", { name: file.name.replace(/\.\w+$/, "") });
    download(`${name}.csv`, worksheet);
  }
  return { notes };
}

function takeHandIns(group: Class, found: Found): Outcome {
  const { mismatch, notes } = group.add(found);
  const move = (): void => {
    const likelier = taskNamed(mismatch?.likelier ?? "");
    group.change({ change: "undo" });
    if (group.view.rows.length === 0 && !group.view.can_undo) {
      group.clear();
    }
    if (likelier) {
      classOf(likelier).add(found);
      go(`${likelier.id}/teacher`);
    }
  };
  return { notes, mismatch: mismatch && { ...mismatch, move } };
}

/** A class's folder may hold the exercise too, so it has to come with nobody's program. */
function isExercise({ entries }: Found, task: Task): boolean {
  const isGiven = (path: string): boolean =>
    task.files.some((given) => given.path !== task.file && path.split("/").at(-1) === given.path);
  const programs = entries.filter(({ path }) => isProgram(path) && !isGiven(path));
  return programs.length === 1 && holdsExercise({ name: "", entries: programs });
}

/** The class goes on with an exercise that has one of the same functions. */
function takeExercise(task: Task, group: Class, found: Found): void {
  if (ask("load", found).is_pupils_copy) {
    throw refusal("class.pupils_copy", {});
  }
  const next = taskNamed(addOwn(found)) ?? task;
  const heir = classMarkedWith(next);
  const isAkin = next.functions.some(({ name }) => task.functions.some((old) => old.name === name));
  if (heir !== group && isAkin && heir.view.rows.length === 0) {
    heir.takeOver(group, next);
  }
  go(`${next.id}/teacher`);
}

/** The class list or the worksheet, if it was chosen by itself or is alone of its kind. */
export async function tableAmong(picked: Picked[]): Promise<File | undefined> {
  const loose = picked.filter(({ path }) => !path.includes("/"));
  const programs = loose.map(({ path }) => path).filter(isProgram);
  const tables: File[] = [];
  for (const { path: name, file } of loose) {
    if (file && !isProgram(name) && /\.(csv|tsv|txt|json)$/i.test(name)) {
      const bytes = new Uint8Array(await file.slice(0, LARGEST_TABLE).arrayBuffer());
      if (ask("class.is_table", { name, base64: base64Of(bytes), programs }).is_table) {
        tables.push(file);
      }
    }
  }
  return tables.length === 1 ? tables[0] : undefined;
}

async function takeAny(task: Task, group: Class, picked: Picked[]): Promise<Outcome> {
  const file = picked.length === 1 && !picked[0]?.path.includes("/") ? picked[0]?.file : undefined;
  if (file && isSavedMarking(file)) {
    await openMarking(file);
    return {};
  }
  if (file && isRecipe(file)) {
    await openRecipeFile(file);
    return {};
  }
  const table = await tableAmong(picked);
  if (table) {
    const others = picked.filter(({ file }) => file !== table);
    // A worksheet that comes too early must not keep the hand-ins out.
    let first: Outcome = {};
    await reporting(
      async () => {
        first = await takeTable(group, table);
      },
      (problem) => {
        first = { problem };
      },
    );
    const then = others.length > 0 ? await takeAny(task, group, others) : {};
    return { ...first, ...then, notes: [...(first.notes ?? []), ...(then.notes ?? [])] };
  }
  const found = await gather(picked);
  if (isExercise(found, task)) {
    takeExercise(task, group, await gather(picked, true));
    return {};
  }
  return picked.length > 0 ? takeHandIns(group, await withReports(found)) : {};
}

export function useOutcome(takeAll: (picked: Picked[]) => Promise<Outcome>): Dropped {
  const [outcome, tell] = useState<Outcome>({});
  const take = (picked: Promise<Picked[]>): void => {
    tell({ reading: true });
    reporting(
      async () => tell(await takeAll(await picked)),
      (problem) => tell({ problem }),
    );
  };
  return { ...outcome, take, tell };
}

export function useDropped(task: Task, group: Class): Dropped {
  return useOutcome((picked) => takeAny(task, group, picked));
}
