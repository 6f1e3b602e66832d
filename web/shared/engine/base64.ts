// Bytes go to the engine, into files and into the browser's storage as base64.

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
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

export function base64Of(bytes: Uint8Array): string {
  // A call takes only so many arguments.
  const piece = 1 << 13;
  let characters = "";
  for (let start = 0; start < bytes.length; start += piece) {
    characters += String.fromCharCode(...bytes.subarray(start, start + piece));
  }
  return btoa(characters);
}
