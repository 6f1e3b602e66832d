// The large parts of a page are gzipped, then written in base64.

import { gunzipSync } from "fflate";

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  // Recent browsers have this, which is many times faster.
  if ("fromBase64" in Uint8Array && typeof Uint8Array.fromBase64 === "function") {
    return Uint8Array.fromBase64(base64);
  }
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    bytes[index] = text.charCodeAt(index);
  }
  return bytes;
}

export function unpackNow(packed: string): Uint8Array {
  return gunzipSync(bytesOf(packed));
}

/** Faster, but the games' page must also run in browsers that cannot do this. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  const stream = new Response(bytesOf(packed)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
