// Reads zips in memory, within the engine's limits.

import { type UnzipFileInfo, unzipSync } from "fflate";
import { ask, type Entry, setup } from "../engine";

/** The bytes 0x80 to 0x9F in the code page of the names that Windows writes in a zip. */
const DOS_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ";

/** fflate gives a name that is not flagged as UTF-8 as a character for each byte. */
function decodeName(name: string): string {
  const codes = [...name].map((character) => character.codePointAt(0) ?? 0);
  if (codes.some((code) => code > 0xff)) {
    return name;
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(codes));
  } catch {
    return codes.map((code) => DOS_LETTERS[code - 0x80] ?? String.fromCharCode(code)).join("");
  }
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
  const find = (name: string) => {
    const { path, use } = ask("use", { name: decodeName(name) });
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
    return [{ path, fault: "bad_zip", cause: (error as Error).message }];
  }
}
