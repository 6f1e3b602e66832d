// Lists the keys of data/messages as a type for each page, so that `tsc` refuses any other.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildFolder, filesUnder, rootFolder, webFolder } from "./paths.mjs";

const keys = filesUnder(join(rootFolder, "data/messages/en"), /\.txt$/).flatMap(
  (file) => readFileSync(file, "utf8").match(/^[\w.-]+(?= *=)/gm) ?? [],
);
const folder = join(buildFolder, "sentences");
mkdirSync(folder, { recursive: true });

// A page only asks the engine for the keys that start with one of its areas.
const areas = JSON.parse(readFileSync(join(webFolder, "shared/engine/areas.json"), "utf8"));
for (const [page, wanted] of Object.entries(areas)) {
  const given = keys.filter((key) => wanted.includes(key.split(".")[0]));
  const union = given.map((key) => `\n  | "${key}"`).join("");
  writeFileSync(join(folder, `${page}.d.ts`), `export type SentenceKey =${union};\n`);
}
