// Teaches zip.js bzip2, which 7-Zip offers and the command line reads.

import { registerCodec } from "@zip.js/zip.js/lib/zip-core-custom.js";
import bzip2 from "unbzip2-stream/lib/bzip2.js";

export const BZIP2 = 12;
const BLOCK_BYTES = 100_000;

/** Throws if `packed` is damaged, or holds more than `size` bytes. */
function unpacked(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const write = (byte: number): void => {
    if (length === size) {
      throw new RangeError("more than the declared size");
    }
    bytes[length++] = byte;
  };
  const bits = bzip2.array(packed);
  const block = new Int32Array(BLOCK_BYTES * bzip2.header(bits));
  for (let crc: number | null = 0; crc !== null; ) {
    crc = bzip2.decompress(bits, write, block, block.length, crc);
  }
  return bytes.subarray(0, length);
}

class Bzip2Stream extends TransformStream<Uint8Array<ArrayBuffer>, Uint8Array> {
  constructor(_?: string, { uncompressedSize = 0 } = {}) {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    super({
      transform: (chunk) => void chunks.push(chunk),
      async flush(output) {
        output.enqueue(
          unpacked(new Uint8Array(await new Blob(chunks).arrayBuffer()), uncompressedSize),
        );
      },
    });
  }
}

registerCodec({ compressionMethod: BZIP2, format: "bzip2", DecompressionStream: Bzip2Stream });
