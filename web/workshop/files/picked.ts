// The files that were chosen or dropped, with those inside dropped folders.

import { ask } from "../../shared/engine/client";
import type { FilePlan } from "../engine/protocol";

/** A file and its path. An empty folder has no file, and its path ends with a slash. */
export interface Picked {
  path: string;
  file?: File;
}

declare global {
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<Handle | null>;
  }
}

/**
 * Browsers have two interfaces to a dropped folder. From `file://`, Chromium only allows handles.
 * They are not used elsewhere, because they leave out the names that Windows forbids.
 */
type Handle =
  FileSystemFileHandle | { kind: "directory"; name: string; values(): AsyncIterable<Handle> };
type Dropped = FileSystemEntry | Handle;

const isFileEntry = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;
const isFolderEntry = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry =>
  entry.isDirectory;

/** What the engine does with a small file of that name. */
export function actionFor(name: string): FilePlan["action"] | undefined {
  return ask("plan", { files: [{ name, size: 0 }], depth: 0 }).plans[0]?.action;
}

export function pickedFrom(files: FileList | null): Picked[] {
  return [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Undefined for a folder. */
function fileOf(dropped: Dropped): Promise<File> | undefined {
  if ("kind" in dropped) {
    return dropped.kind === "file" ? dropped.getFile() : undefined;
  }
  return isFileEntry(dropped) ? new Promise((...ends) => dropped.file(...ends)) : undefined;
}

async function* childrenOf(folder: Dropped): AsyncIterable<Dropped> {
  if ("kind" in folder) {
    yield* folder.kind === "directory" ? folder.values() : [];
  } else if (isFolderEntry(folder)) {
    const reader = folder.createReader();
    const nextBatch = () =>
      new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
      yield* batch;
    }
  }
}

async function walk(
  dropped: Dropped,
  prefix: string,
  picked: Picked[],
  most: number,
): Promise<void> {
  const path = prefix + dropped.name;
  if (picked.length > most || actionFor(path) === "skip") {
    return;
  }
  const file = await fileOf(dropped);
  const before = picked.length;
  for await (const child of childrenOf(dropped)) {
    await walk(child, `${path}/`, picked, most);
  }
  if (picked.length === before) {
    picked.push(file ? { path, file } : { path: `${path}/` });
  }
}

/** Call it during the event. */
export async function pickedByDrop(transfer: DataTransfer): Promise<Picked[]> {
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  if (!items.some((item) => item.webkitGetAsEntry()?.isDirectory)) {
    return pickedFrom(transfer.files);
  }
  const handleOf = (item: DataTransferItem) =>
    location.protocol === "file:" ? item.getAsFileSystemHandle?.() : undefined;
  const roots = items.map((item) => handleOf(item) ?? item.webkitGetAsEntry());
  const picked: Picked[] = [];
  for (const root of await Promise.all(roots)) {
    if (root) {
      await walk(root, "", picked, ask("setup", {}).entries);
    }
  }
  return picked;
}
