// The built-in exercises are data of the page, so that a class's page can do without them.

import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { filesUnder, rootFolder } from "../../scripts/paths.mjs";

const folder = join(rootFolder, "data/exercises");

function entryOf(path) {
  const bytes = readFileSync(join(folder, path));
  return isUtf8(bytes) ? { path, text: `${bytes}` } : { path, base64: bytes.toString("base64") };
}

/** The files of data/exercises that the program embeds too, and the ready selections. */
export function course() {
  const entries = filesUnder(folder, /./)
    .map((file) => relative(folder, file))
    .filter((path) => !/(^|\/)(\.|__|survivors\.txt)/.test(path))
    .sort()
    .map(entryOf);
  const sequences = JSON.parse(readFileSync(join(rootFolder, "data/sequences.json"), "utf8"));
  return { entries, sequences };
}
