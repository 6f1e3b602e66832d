// Turns what was dropped or chosen into the entries that the engine reads.

import { translate } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { Refusal } from "../../shared/engine/protocol";
import type { Entry, Found } from "../engine/protocol";
import type { Picked } from "./picked";
import { characters, isPdf, type Reading, readZip } from "./zip";

/** A refusal in the page's own words, to be shown like the engine's. */
export function refusal(key: string, values?: Record<string, string | number>): Refusal {
  return new Refusal({ key, text: translate(key, values), line: 0, column: 0 });
}

async function entriesOf(
  { path, file }: Picked,
  use: string | undefined,
  reading: Reading,
): Promise<Entry[]> {
  if (!file || use === "other" || use === "skip") {
    return [
      {
        path,
        open: file && isPdf(path) ? async () => new Blob([await file.arrayBuffer()]) : undefined,
      },
    ];
  }
  if (use === "zip") {
    return readZip(path, file, reading);
  }
  if (file.size > reading.limits.python_bytes) {
    return [{ path, fault: "large_file", most: reading.limits.python_bytes }];
  }
  try {
    return [{ path, bytes: characters(new Uint8Array(await file.arrayBuffer())) }];
  } catch (error) {
    return [{ path, fault: "unreadable", cause: error instanceof Error ? error.message : "" }];
  }
}

/**
 * One folder or zip is taken as it would be on the command line; several things, as a folder.
 * Of pupils' files only the Python is read; of an `exercise`, everything.
 */
export async function gather(picked: Picked[], exercise = false): Promise<Found> {
  const reading = { exercise, limits: ask("setup", {}) };
  if (picked.length > reading.limits.entries) {
    throw refusal("workshop.many_files", { count: reading.limits.entries });
  }
  const names = picked.map(({ path }) => path);
  // A zip that comes alone is the exercise, and not one of its files.
  const isZip = names.length === 1 && ask("use", { names }).uses[0]?.use === "zip";
  const { uses } = ask("use", { names, exercise: exercise && !isZip });
  const entries: Entry[] = [];
  for (const [index, item] of picked.entries()) {
    entries.push(...(await entriesOf(item, uses[index]?.use, reading)));
  }
  const [name = ""] = entries[0]?.path.split("/") ?? [];
  if (!entries.every(({ path }) => path.startsWith(`${name}/`))) {
    return { name: "", entries };
  }
  const inside = entries.map((entry) => ({ ...entry, path: entry.path.slice(name.length + 1) }));
  return { name, entries: inside };
}
