// Pupils' PDFs stay with the page. The engine knows each by its serial and by a checksum.

import type { Entry, Found } from "../engine/protocol";
import { digestOf } from "../files/digest";
import { blobOf } from "../files/zip";

export type Reader = () => Promise<Blob>;

/** Past this, the PDFs of one drop are only read when they are asked for. */
const MOST_HELD = 512 << 20;

export async function checksumOf(blob: Blob): Promise<string> {
  return digestOf(new Uint8Array(await blob.arrayBuffer()));
}

/** For a PDF that the engine took out of a work file. */
export function readerOf(base64: string): Reader {
  const blob = blobOf({ path: "", text: "", base64 });
  return async () => blob;
}

/** Reads the PDFs now, since the next download may replace their zip on the disk. */
export async function withReports({ name, entries }: Found): Promise<Found> {
  const read: Entry[] = [];
  let held = 0;
  for (const entry of entries) {
    const blob = held < MOST_HELD ? await entry.open?.().catch(() => undefined) : undefined;
    held += blob?.size ?? 0;
    read.push(
      blob ? { ...entry, checksum: await checksumOf(blob), open: async () => blob } : entry,
    );
  }
  return { name, entries: read };
}
