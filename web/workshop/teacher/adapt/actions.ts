// What the editor's buttons do to the adaptation that has some `id`.

import { refusal, translate } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { Refusal } from "../../../shared/engine/protocol";
import { download } from "../../../shared/ui/download";
import { notify } from "../../../shared/ui/notices";
import { go } from "../../../shared/ui/route";
import { addOwn, holdsExercise, taskNamed, whyRefused } from "../../course/exercises";
import type { Entry, Finding, Found, TextFile } from "../../engine/protocol";
import { gather } from "../../files/gather";
import type { Picked } from "../../files/picked";
import { writeZip } from "../../files/zip";
import { complete, forgetting } from "../../python/marking";
import { badBoardsOf } from "../badBoards";
import {
  adaptations,
  addressToAdapt,
  filesToEdit,
  foundOf,
  isUnsaved,
  setAdaptation,
} from "./drafts";
import { fileOfEntry, isMarkdown, namesakeOf, withFile, withoutFile } from "./files";

export function filesOf(id: string): TextFile[] {
  return adaptations.value.get(id)?.files ?? [];
}

export function setFiles(id: string, files: TextFile[]): void {
  const adaptation = adaptations.value.get(id);
  setAdaptation(id, adaptation && { ...adaptation, files });
}

function offerToUndo(text: string, run: () => void): void {
  notify({ text, action: { key: "workshop.adapt.restore", run }, kind: "news" });
}

export function removeFile(id: string, file: TextFile): void {
  setFiles(id, withoutFile(filesOf(id), file.path));
  offerToUndo(translate("workshop.adapt.removed", { file: file.path }), () =>
    setFiles(id, withFile(filesOf(id), file)),
  );
}

function addFiles(id: string, added: TextFile[]): void {
  const replaced = added.flatMap(({ path }) => namesakeOf(filesOf(id), path) ?? []);
  const given = added.filter(({ path }) => !namesakeOf(filesOf(id), path) && !isMarkdown(path));
  setFiles(id, added.reduce(withFile, filesOf(id)));
  if (given.length > 0) {
    const file = given.map(({ path }) => path).join(", ");
    notify({ text: translate("workshop.adapt.added", { file }), kind: "news" });
  }
  if (replaced.length > 0) {
    const file = replaced.map(({ path }) => path).join(", ");
    offerToUndo(translate("workshop.adapt.replaced", { file }), () =>
      setFiles(id, replaced.reduce(withFile, filesOf(id))),
    );
  }
}

function replaceAll(id: string, files: TextFile[]): void {
  const before = filesOf(id);
  setFiles(id, files);
  offerToUndo(translate("workshop.adapt.replaced", { file: before[0]?.path ?? "" }), () =>
    setFiles(id, before),
  );
}

function isRefused(found: Found): boolean {
  return whyRefused({ ...found, id: "" }) !== undefined;
}

function openAnother(id: string, found: Found): void {
  if (ask("load", found).is_pupils_copy) {
    throw refusal("workshop.adapt.pupils_copy");
  }
  const task = taskNamed(addOwn(found));
  if (task?.id === id) {
    replaceAll(id, filesToEdit(task));
  } else if (task) {
    go(addressToAdapt(task.id));
  }
}

/** Opens the exercise that was dropped or chosen, or else adds the files to this one. */
export async function takePicked(id: string, picked: Picked[]): Promise<void> {
  const found = await gather(picked, true);
  const entries = found.entries.filter(({ path }) => !path.endsWith("/"));
  const isOneOfOurs = entries.length === 1 && namesakeOf(filesOf(id), entries[0]?.path ?? "");
  if (isOneOfOurs || !holdsExercise(found)) {
    addFiles(id, entries.map(fileOfEntry));
  } else if (isRefused(found)) {
    // It has no address of its own, so it is mended here.
    const rankOf = (entry: Entry): number =>
      holdsExercise({ name: "", entries: [entry] }) ? 0 : isMarkdown(entry.path) ? 1 : 2;
    const readable = entries.filter(({ base64 }) => base64);
    replaceAll(id, readable.sort((a, b) => rankOf(a) - rankOf(b)).map(fileOfEntry));
  } else {
    openAnother(id, found);
  }
}

/** Has sound files take their former version's place. Gives the id that the exercise then has. */
function takeEffect(id: string, found: Found): string {
  const newId = isRefused(found) ? id : addOwn(found);
  if (newId !== id) {
    setAdaptation(newId, adaptations.value.get(id));
    setAdaptation(id);
  }
  return newId;
}

/** What the teacher sets or marks with next must be what they have just written. */
export function leaveAdaptation(id: string): void {
  const adaptation = adaptations.value.get(id);
  if (adaptation && isUnsaved(adaptation)) {
    takeEffect(id, foundOf(adaptation));
  }
}

/** Downloads the zip, even of a faulty exercise. A sound one also takes its former version's place. */
export async function saveAdaptation(id: string): Promise<void> {
  const { name, files } = adaptations.value.get(id) ?? { name: "", files: [] };
  const file = `${name}.zip`;
  download(file, await writeZip(files));
  const found = foundOf({ name, files });
  const isSound = !isRefused(found);
  setAdaptation(id, { name, files: filesOf(id), saved: files });
  const newId = takeEffect(id, found);
  if (newId !== id) {
    go(addressToAdapt(newId), true);
  }
  notify(
    isSound
      ? { text: translate("workshop.adapt.saved", { file }), kind: "news" }
      : { text: translate("workshop.adapt.saved.faulty", { file }), kind: "loss" },
  );
}

/** The engine's refusal as a finding. Any other error is thrown again. */
export function findingOf(error: unknown): Finding {
  if (error instanceof Refusal) {
    return { ok: false, text: error.message, line: error.failure.line };
  }
  throw error;
}

/** The usual check of an exercise. Rejects if `signal` stops it. */
export async function findingsOn(found: Found, signal: AbortSignal): Promise<Finding[]> {
  let forget = (): void => {};
  try {
    const loaded = ask("load", found);
    const { number } = ask("begin_check", { exercise: loaded.exercise });
    forget = forgetting(number);
    await complete(number, signal);
    return [...badBoardsOf(loaded), ...ask("check_report", { number }).lines];
  } catch (error) {
    return [findingOf(error)];
  } finally {
    forget();
  }
}
