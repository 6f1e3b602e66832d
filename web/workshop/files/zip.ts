// Reads zips in memory, as the engine plans it.

import {
  BlobReader,
  BlobWriter,
  configure,
  type FileEntry,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { base64Of, bytesOf } from "../../shared/engine/base64";
import { refusal } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import type { Entry, FilePlan, Intake, Listed, TextFile } from "../engine/protocol";

configure({ useWebWorkers: false });

const LARGEST_OPENED = 128 << 20;

/** What is being read: pupils' files, or with `exercise` an exercise, of which every file counts. */
export interface Reading {
  exercise: boolean;
  intake?: Intake;
}

export function blobOf({ text, base64 }: TextFile): Blob {
  return new Blob([base64 ? bytesOf(base64) : text]);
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

function listOf(zip: Blob): ReturnType<ZipReader<Blob>["getEntries"]> {
  return new ZipReader(new BlobReader(zip), {
    checkCrc32: true,
    strictness: "tolerant",
    decodeText: (bytes) =>
      bytes.every((byte) => byte < 0x80)
        ? undefined
        : ask("zip_name", { base64: base64Of(bytes) }).name,
  }).getEntries();
}

/** Asks in batches, since a request holds only so much. A zip that is too large has no plans. */
export function plansFor(files: Listed[], depth: number, reading: Reading): FilePlan[] {
  const batch = 5000;
  const plans: FilePlan[] = [];
  for (let start = 0; start < files.length; start += batch) {
    const reply = ask("plan", { files: files.slice(start, start + batch), depth, ...reading });
    reading.intake = reply.intake;
    if (reply.plans.length === 0) {
      return [];
    }
    plans.push(...reply.plans);
  }
  return plans;
}

async function carryOut(
  { path, action, fault }: FilePlan,
  file: FileEntry | undefined,
  reading: Reading,
  depth: number,
): Promise<Entry[]> {
  if (!file || action === "name") {
    return [{ path, fault, open: file && isPdf(path) ? opener(file) : undefined }];
  }
  // zip.js stops at the first byte past the declared size, so that one can be trusted.
  const bytes = await file.getData(new Uint8ArrayWriter()).catch(() => null);
  if (!bytes) {
    return [{ path, fault: "bad_zip" }];
  }
  return action === "open"
    ? readZip(path, new Blob([bytes]), reading, depth + 1)
    : [{ path, base64: base64Of(bytes) }];
}

/** The zip's files under `path`, or else one entry with its fault. */
export async function readZip(
  path: string,
  zip: Blob,
  reading: Reading,
  depth = 1,
): Promise<Entry[]> {
  const listed = zip.size > 0 ? await listOf(zip).catch(() => null) : [];
  if (!listed) {
    return [{ path, fault: "bad_zip" }];
  }
  const files = listed.map((file) => ({
    name: file.filename,
    size: Math.min(file.uncompressedSize, 2 ** 31),
    method: file.compressionMethod,
    locked: file.encrypted,
  }));
  const before = reading.intake;
  const plans = plansFor(files, depth, reading);
  const entries: Entry[] = [];
  for (const [index, plan] of plans.entries()) {
    const file = listed[index];
    if (file && plan.action !== "skip") {
      const inside = { ...plan, path: `${path}/${plan.path}` };
      entries.push(...(await carryOut(inside, file.directory ? undefined : file, reading, depth)));
    }
  }
  if (!reading.intake) {
    return entries;
  }
  const closed = ask("close_zip", { before, intake: reading.intake });
  reading.intake = closed.intake;
  return closed.fault ? [{ path, fault: closed.fault }] : entries;
}

export async function writeZip(files: (TextFile | File)[]): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter());
  for (const file of files) {
    await (file instanceof File
      ? zip.add(file.name, new BlobReader(file))
      : zip.add(file.path, new BlobReader(blobOf(file))));
  }
  return zip.close();
}
