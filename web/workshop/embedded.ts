// What build.mjs folded into the HTML.

export function embeddedText(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

/** A part that is gzipped, then in base64. */
export function embeddedBytes(id: string): Promise<ArrayBuffer> {
  const text = atob(embeddedText(id));
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    packed[index] = text.charCodeAt(index);
  }
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
