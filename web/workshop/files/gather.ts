// Turns what was dropped or chosen into the entries that the engine reads.

import { base64Of } from "../../shared/engine/base64";
import { refusal } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import type { Entry, FilePlan, Found } from "../engine/protocol";
import { actionFor, type Picked } from "./picked";
import { isPdf, plansFor, type Reading, readZip } from "./zip";

export function isProgram(path: string): boolean {
  return /\.(pyw?|py\.txt|ipynb)$/i.test(path);
}

async function entriesOf(
  plan: FilePlan,
  file: File | undefined,
  reading: Reading,
): Promise<Entry[]> {
  const { path, action, fault } = plan;
  if (file && action === "open") {
    return readZip(path, file, reading);
  }
  if (!file || action !== "read") {
    const open = file && isPdf(path) ? async () => new Blob([await file.arrayBuffer()]) : undefined;
    return [{ path, fault, open }];
  }
  try {
    return [{ path, base64: base64Of(new Uint8Array(await file.arrayBuffer())) }];
  } catch (error) {
    return [{ path, cause: error instanceof Error ? error.message : "" }];
  }
}

/**
 * One folder or zip is taken as it would be on the command line; several things, as a folder.
 * Of pupils' files only the Python and the data are read; of an `exercise`, everything.
 */
export async function gather(picked: Picked[], exercise = false): Promise<Found> {
  const { entries: count } = ask("setup", {});
  if (picked.length > count) {
    throw refusal("workshop.many_files", { count });
  }
  const files = picked.map(({ path, file }) => ({ name: path, size: file?.size ?? 0 }));
  // A zip that comes alone is the exercise, and not one of its files.
  const isZip = files.length === 1 && actionFor(files[0]?.name ?? "") === "open";
  const reading: Reading = { exercise: exercise && !isZip };
  const plans = plansFor(files, 0, reading);
  reading.exercise = exercise;
  const entries: Entry[] = [];
  for (const [index, plan] of plans.entries()) {
    entries.push(...(await entriesOf(plan, picked[index]?.file, reading)));
  }
  const [name = ""] = entries[0]?.path.split("/") ?? [];
  if (!entries.every(({ path }) => path.startsWith(`${name}/`))) {
    return { name: "", entries };
  }
  const inside = entries.map((entry) => ({ ...entry, path: entry.path.slice(name.length + 1) }));
  return { name, entries: inside };
}
