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

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    // They come a hundred at a time.
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) {
      return children;
    }
    children.push(...batch);
  }
}

async function walk(entry: FileSystemEntry, picked: Picked[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (ask("use", { name: path }).use === "skip" || picked.length > setup.entries) {
    return;
  }
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    picked.push({ path, file });
    return;
  }
  const children = await childrenOf(entry as FileSystemDirectoryEntry);
  if (children.length === 0) {
    picked.push({ path: `${path}/` });
  }
  for (const child of children) {
    await walk(child, picked);
  }
}

/** The dropped files, and those inside the dropped folders. Call it during the event. */
export async function pickedByDrop(transfer: DataTransfer): Promise<Picked[]> {
  const roots = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  // A plain file is read directly: from `file://`, Chromium refuses to read it as an entry.
  if (!roots.some((root) => root.isDirectory)) {
    return pickedFrom(transfer.files);
  }
  const picked: Picked[] = [];
  for (const root of roots) {
    await walk(root, picked);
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
