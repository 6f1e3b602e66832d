// What a teacher can drop: hand-ins, a class list, Moodle's worksheet, a saved marking, an exercise.

import { useState } from "preact/hooks";
import { refusal, reporting, translate } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { download } from "../../shared/ui/download";
import { go } from "../../shared/ui/route";
import { addOwn, holdsExercise } from "../course/exercises";
import type { Found } from "../engine/protocol";
import { gather, isProgram } from "../files/gather";
import type { Picked } from "../files/picked";
import { base64Of } from "../files/zip";
import { type Class, classOf } from "./classes";
import type { Mismatch } from "./protocol";
import { isSavedMarking, openMarking } from "./saving";

const LARGEST_TABLE = 8 << 20;

/** What came of the last drop. */
interface Outcome {
  reading?: boolean;
  problem?: string;
  notes?: string[];
  mismatch?: Mismatch & { move(): void };
}

export interface Dropped extends Outcome {
  take(picked: Promise<Picked[]>): void;
  tell(outcome: Outcome): void;
}

async function takeTable(group: Class, file: File): Promise<Outcome> {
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
  const mismatch = group.add(found);
  const move = (): void => {
    if (group.view.can_undo) {
      group.change({ change: "undo" });
    }
    classOf(mismatch?.likelier ?? "").add(found);
    go(`${mismatch?.likelier}/teacher`);
  };
  return { mismatch: mismatch && { ...mismatch, move } };
}

async function takeAny(group: Class, picked: Picked[]): Promise<Outcome> {
  const file = picked.length === 1 && !picked[0]?.path.includes("/") ? picked[0]?.file : undefined;
  if (file && isSavedMarking(file)) {
    await openMarking(file);
    return {};
  }
  if (file && /(?<!\.py)\.(csv|tsv|txt|json)$/i.test(file.name)) {
    return takeTable(group, file);
  }
  const found = await gather(picked);
  const programs = found.entries.filter(({ path }) => isProgram(path));
  // A class's folder may hold the exercise too, so only one that comes alone is opened.
  if (programs.length === 1 && holdsExercise(found)) {
    go(`${addOwn(await gather(picked, true))}/teacher`);
    return {};
  }
  return picked.length > 0 ? takeHandIns(group, found) : {};
}

export function useDropped(group: Class): Dropped {
  const [outcome, tell] = useState<Outcome>({});
  const take = (picked: Promise<Picked[]>): void => {
    tell({ reading: true });
    reporting(
      async () => tell(await takeAny(group, await picked)),
      (problem) => tell({ problem }),
    );
  };
  return { ...outcome, take, tell };
}
