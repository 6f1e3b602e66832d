// Turns what was dropped or chosen into the entries that the engine shares out between pupils.

import { ask, type Entry, type Found, setup } from "../engine";
import { pythonEntry, readZip } from "./zip";

/** A file and its path. An empty folder has no file, and its path ends with a slash. */
export interface Picked {
  path: string;
  file?: File;
}

export function pickedFrom(files: FileList | null): Picked[] {
  return [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/**
 * Browsers have two interfaces to a dropped folder. From `file://`, Chromium only allows handles.
 * They are not used elsewhere, because they leave out the names that Windows forbids.
 */
type Dropped = FileSystemEntry | FileSystemHandle;
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

function isFolder(dropped: Dropped): boolean {
  return "kind" in dropped ? dropped.kind === "directory" : dropped.isDirectory;
}

function fileOf(dropped: Dropped): Promise<File> {
  return "kind" in dropped
    ? (dropped as FileSystemFileHandle).getFile()
    : new Promise((...ends) => (dropped as FileSystemFileEntry).file(...ends));
}

async function* childrenOf(folder: Dropped): AsyncIterable<Dropped> {
  if ("kind" in folder) {
    yield* (folder as FileSystemHandle & { values(): AsyncIterable<Dropped> }).values();
    return;
  }
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const nextBatch = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    yield* batch;
  }
}

async function walk(dropped: Dropped, prefix: string, picked: Picked[]): Promise<void> {
  const path = prefix + dropped.name;
  if (ask("use", { name: path }).use === "skip" || picked.length > setup.entries) {
    return;
  }
  if (!isFolder(dropped)) {
    picked.push({ path, file: await fileOf(dropped) });
    return;
  }
  const before = picked.length;
  for await (const child of childrenOf(dropped)) {
    await walk(child, `${path}/`, picked);
  }
  if (picked.length === before) {
    picked.push({ path: `${path}/` });
  }
}

/** The dropped files, and those inside the dropped folders. Call it during the event. */
export async function pickedByDrop(transfer: DataTransfer): Promise<Picked[]> {
  const items: Item[] = [...transfer.items].filter(({ kind }) => kind === "file");
  if (!items.some((item) => item.webkitGetAsEntry()?.isDirectory)) {
    return pickedFrom(transfer.files);
  }
  const handleOf = (item: Item) =>
    location.protocol === "file:" ? item.getAsFileSystemHandle?.() : undefined;
  const roots = items.map((item) => handleOf(item) ?? item.webkitGetAsEntry());
  const picked: Picked[] = [];
  for (const root of await Promise.all(roots)) {
    if (root) {
      await walk(root, "", picked);
    }
  }
  return picked;
}

async function entriesOf({ path, file }: Picked): Promise<Entry[]> {
  const { use } = ask("use", { name: path });
  if (!file || use === "other" || use === "skip") {
    return [{ path }];
  }
  const most = use === "python" ? setup.python_bytes : 4 * setup.zip_bytes;
  if (file.size > most) {
    return [{ path, fault: "large_file", most }];
  }
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return use === "zip" ? readZip(path, bytes) : [pythonEntry(path, bytes)];
  } catch (error) {
    return [{ path, fault: "unreadable", cause: (error as Error).message }];
  }
}

/** One folder or zip is taken as it would be on the command line; several things, as a folder. */
export async function gather(picked: Picked[]): Promise<Found> {
  if (picked.length > setup.entries) {
    throw new Error(ask("sentence", { key: "mark.many_files", values: { files: setup.entries } }));
  }
  const entries: Entry[] = [];
  for (const item of picked) {
    entries.push(...(await entriesOf(item)));
  }
  const [name = ""] = entries[0]?.path.split("/") ?? [];
  if (!entries.every(({ path }) => path.startsWith(`${name}/`))) {
    return { name: "", entries };
  }
  const inside = entries.map((entry) => ({ ...entry, path: entry.path.slice(name.length + 1) }));
  return { name, entries: inside };
}
