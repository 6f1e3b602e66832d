// Reads zips in memory, within the engine's limits, as src/system/archive.cpp does. The cases of
// tests/cli/zips.py are run against both.

import {
  BlobReader,
  BlobWriter,
  configure,
  type FileEntry,
  TextReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { refusal } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import type { Reply } from "../../shared/engine/protocol";
import type { Entry, TextFile } from "../engine/protocol";
import { BZIP2 } from "./bzip2";

configure({ useWebWorkers: false });

/** Stored, deflated, and bzip2. */
const METHODS = [0, 8, BZIP2];
const LARGEST_OPENED = 128 << 20;

/** What is being read: pupils' files, or with `exercise` an exercise, of which every file counts. */
export interface Reading {
  exercise: boolean;
  limits: Reply<"setup">;
}

/** What has come out of one zip so far, with the zips inside it. */
interface Spent {
  bytes: number;
  entries: number;
  /** Unlike `bytes`, this counts the inner zips themselves, and those that were refused. */
  work: number;
}

export function characters(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

export function isPdf(path: string): boolean {
  return /\.pdf$/i.test(path);
}

/** Inflates the file when it is asked for, unless it is too large to hold. */
function opener(file: FileEntry): () => Promise<Blob> {
  return async () => {
    if (file.uncompressedSize > LARGEST_OPENED) {
      throw refusal("class.saved.large", { megabytes: LARGEST_OPENED >> 20 });
    }
    return file.getData(new BlobWriter());
  };
}

/** The files of one of our own zips, by name. */
export async function filesIn(zip: Blob): Promise<Map<string, () => Promise<Blob>>> {
  const files = await listOf(zip);
  return new Map(files.flatMap((file) => (file.directory ? [] : [[file.filename, opener(file)]])));
}

function isTooMuch({ limits }: Reading, spent: Spent): boolean {
  return (
    spent.bytes > limits.zip_bytes || spent.entries > limits.entries || spent.work > limits.zip_work
  );
}

function listOf(zip: Blob): ReturnType<ZipReader<Blob>["getEntries"]> {
  return new ZipReader(new BlobReader(zip), {
    checkCrc32: true,
    strictness: "tolerant",
    decodeText: (bytes) =>
      bytes.every((byte) => byte < 0x80)
        ? undefined
        : ask("zip_name", { bytes: characters(bytes) }).name,
  }).getEntries();
}

async function contentOf(
  file: FileEntry,
  most: number,
  spent: Spent,
): Promise<Uint8Array<ArrayBuffer> | Partial<Entry>> {
  if (file.encrypted || !METHODS.includes(file.compressionMethod)) {
    return { fault: "odd_zip" };
  }
  if (file.uncompressedSize > most) {
    return { fault: "large_file", most };
  }
  // zip.js stops at the first byte past the declared size, so that one can be trusted.
  spent.work += file.uncompressedSize;
  return file.getData(new Uint8ArrayWriter()).catch(() => ({ fault: "bad_zip" }));
}

async function entriesIn(
  zipPath: string,
  zip: Blob,
  reading: Reading,
  depth: number,
  spent: Spent,
): Promise<Entry[]> {
  const files = zip.size > 0 ? await listOf(zip) : [];
  const { uses } = ask("use", {
    names: files.map(({ filename }) => filename),
    exercise: reading.exercise,
  });
  const entries: Entry[] = [];
  for (const [index, { use, path: inner }] of uses.entries()) {
    const [file, path] = [files[index], `${zipPath}/${inner}`];
    if (!file || use === "skip" || isTooMuch(reading, spent)) {
      continue;
    }
    spent.entries += 1;
    const most = use === "zip" ? reading.limits.inner_zip_bytes : reading.limits.python_bytes;
    const content = file.directory || use === "other" ? {} : await contentOf(file, most, spent);
    if (!(content instanceof Uint8Array)) {
      entries.push({
        path,
        ...content,
        open: !file.directory && isPdf(path) ? opener(file) : undefined,
      });
    } else if (use === "zip") {
      entries.push(...(await readZip(path, new Blob([content]), reading, depth + 1, spent)));
    } else {
      spent.bytes += content.length;
      entries.push({ path, bytes: characters(content) });
    }
  }
  return entries;
}

/** The zip's files under `path`, or else one entry with its fault. */
export async function readZip(
  path: string,
  zip: Blob,
  reading: Reading,
  depth = 1,
  spent: Spent = { bytes: 0, entries: 0, work: 0 },
): Promise<Entry[]> {
  if (depth > reading.limits.zip_depth) {
    return [{ path, fault: "deep_zip" }];
  }
  const before = { ...spent };
  const entries = await entriesIn(path, zip, reading, depth, spent).catch(() => null);
  if (!entries || isTooMuch(reading, spent)) {
    const { zip_bytes, entries: most } = reading.limits;
    // A zip that takes most of what is allowed is the one at fault, and costs its neighbours nothing.
    if (
      2 * (spent.bytes - before.bytes) > zip_bytes ||
      2 * (spent.entries - before.entries) > most
    ) {
      Object.assign(spent, { bytes: before.bytes, entries: before.entries });
    }
    return [{ path, fault: entries ? "large_zip" : "bad_zip" }];
  }
  return entries.length > 0 ? entries : [{ path, fault: "no_python" }];
}

export async function writeZip(files: (TextFile | File)[]): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter());
  for (const file of files) {
    await (file instanceof File
      ? zip.add(file.name, new BlobReader(file))
      : zip.add(file.path, new TextReader(file.text)));
  }
  return zip.close();
}
