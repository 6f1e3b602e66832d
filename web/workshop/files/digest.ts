/** Tells contents apart by size and FNV-1a, since a page served over plain HTTP has no `crypto.subtle`. */
export function digestOf(content: Uint8Array | string): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  let hash = 0x811c9dc5;
  for (const byte of bytes) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return `${bytes.length}-${hash >>> 0}`;
}
