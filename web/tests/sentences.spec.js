import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { rootFolder, webFolder } from "../scripts/paths.mjs";

function textsUnder(folder, wanted) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) {
      return textsUnder(path, wanted);
    }
    return wanted.test(entry.name) ? readFileSync(path, "utf8") : [];
  });
}

test("each sentence that the page names exists, and each that exists is named", () => {
  const source = ["shared", "play", "games", "app"]
    .flatMap((folder) => textsUnder(join(webFolder, folder), /\.tsx?$/))
    .join("\n");
  const keys = textsUnder(join(rootFolder, "data/messages/en"), /^page/)
    .join("\n")
    .match(/^page\.\S+/gm);
  // A key built from a value, such as `page.mode.${mode}`, stands for all that it could be.
  const named = [...source.matchAll(/["`](page\.(?:[\w.]|\$\{[^}]*\})+)["`]/g)].map(
    ([, key]) => new RegExp(`^${key.replace(/\$\{[^}]*\}/g, "\\w+").replaceAll(".", "\\.")}$`),
  );
  expect(named.filter((pattern) => !keys.some((key) => pattern.test(key)))).toEqual([]);
  expect(keys.filter((key) => !named.some((pattern) => pattern.test(key)))).toEqual([]);
});
