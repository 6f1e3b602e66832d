import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { filesUnder, rootFolder, sourceFiles } from "../../scripts/paths.mjs";

const textOf = (files) => files.map((file) => readFileSync(file, "utf8")).join("\n");

for (const area of ["page", "workshop"]) {
  test(`each sentence that the ${area} names exists, and each that exists is named`, () => {
    const source = textOf(sourceFiles(/\.tsx?$/));
    const keys = textOf(filesUnder(join(rootFolder, "data/messages/en"), /\.txt$/)).match(
      RegExp(`^${area}\\.\\S+`, "gm"),
    );
    // A key built from a value, such as `page.mode.${mode}`, stands for all that it could be.
    const named = [...source.matchAll(/["`]((\w+)\.(?:[a-z_.]|\$\{[^}]*\})+)["`]/g)]
      .filter(([, key, first]) => first === area && !/\.(css|\$\{id\})$/.test(key))
      .map(
        ([, key]) => new RegExp(`^${key.replace(/\$\{[^}]*\}/g, "\\w+").replaceAll(".", "\\.")}$`),
      );
    expect(named.filter((pattern) => !keys.some((key) => pattern.test(key)))).toEqual([]);
    expect(keys.filter((key) => !named.some((pattern) => pattern.test(key)))).toEqual([]);
  });
}
