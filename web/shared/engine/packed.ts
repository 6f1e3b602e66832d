// The large parts of a page are gzipped, then written in base64.

import { gunzipSync } from "fflate";
import { bytesOf } from "./base64";

export function unpackNow(packed: string): Uint8Array {
  return gunzipSync(bytesOf(packed));
}

/** Faster, but the games' page must also run in browsers that cannot do this. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  const stream = new Response(bytesOf(packed)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
