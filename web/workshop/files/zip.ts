// Reads zips in memory, within the engine's limits.

import { FlateErrorCode, type UnzipFileInfo, unzipSync } from "fflate";
import { ask, type Entry, setup } from "../engine";

/** The list of names at the end of a zip, read as UTF-8; all of the zip if it cannot be found. */
function directoryOf(zip: Uint8Array): string {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  let end = zip.length - 22;
  while (end > 0 && view.getUint32(end, true) !== 0x06054b50) {
    end -= 1;
  }
  const start = view.getUint32(end + 16, true);
  return new TextDecoder().decode(zip.subarray(start < end ? start : 0));
}

/**
 * fflate decodes a name that is flagged as UTF-8, gives any other as a character for each byte, and
 * does not say which it did. Only a decoded name is found as it is in the `directory`.
 */
function decodeName(name: string, directory: string): string {
  const isText = !/[\x80-\xff]/.test(name) || directory.includes(name);
  return isText ? name : ask("zip_name", { bytes: name });
}

export function pythonEntry(path: string, bytes: Uint8Array): Entry {
  return { path, bytes: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") };
}

/** What has come out of one zip so far, with the zips inside it. */
interface Spent {
  bytes: number;
  entries: number;
}

function isTooMuch(spent: Spent): boolean {
  return spent.bytes > setup.zip_bytes || spent.entries > setup.entries;
}

function readContent(zipPath: string, bytes: Uint8Array, depth: number, spent: Spent): Entry[] {
  const entries: Entry[] = [];
  let directory: string | undefined;
  const find = (name: string) => {
    directory ??= directoryOf(bytes);
    const { path, use } = ask("use", { name: decodeName(name, directory) });
    return { path: `${zipPath}/${path}`, use };
  };
  // fflate never gives more than the declared size, so that one can be trusted.
  const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    const { path, use } = find(name);
    const most = use === "python" ? setup.python_bytes : setup.inner_zip_bytes;
    const largest = Math.max(size, originalSize);
    if (use === "skip" || isTooMuch(spent)) {
      return false;
    }
    spent.entries += 1;
    if (use === "other" || largest > most) {
      entries.push(use === "other" ? { path } : { path, fault: "large_file", most });
      return false;
    }
    spent.bytes += largest;
    return !isTooMuch(spent);
  };
  for (const [name, content] of Object.entries(unzipSync(bytes, { filter }))) {
    const { path, use } = find(name);
    entries.push(
      ...(use === "zip" ? readZip(path, content, depth + 1, spent) : [pythonEntry(path, content)]),
    );
  }
  return entries;
}

/** The zip's files under `path`, or else one entry with its fault. */
export function readZip(
  path: string,
  bytes: Uint8Array,
  depth = 1,
  spent: Spent = { bytes: 0, entries: 0 },
): Entry[] {
  if (depth > setup.zip_depth) {
    return [{ path, fault: "deep_zip" }];
  }
  try {
    const entries = readContent(path, bytes, depth, spent);
    if (isTooMuch(spent)) {
      return [{ path, fault: "large_zip" }];
    }
    return entries.length > 0 ? entries : [{ path, fault: "no_python" }];
  } catch (error) {
    const isOdd = (error as { code?: number }).code === FlateErrorCode.UnknownCompressionMethod;
    return [{ path, fault: isOdd ? "odd_zip" : "bad_zip" }];
  }
}
