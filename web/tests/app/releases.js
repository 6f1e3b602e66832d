import { readFileSync } from "node:fs";
import { pageFile } from "../../scripts/paths.mjs";
import { siteOf } from "../../site/build.mjs";

/** The site of a release whose pages bear its number. A line stands in for the large workshop. */
export function release(number) {
  const games = readFileSync(pageFile, "utf8").replace("<body>", `<body data-release="${number}">`);
  return siteOf(games, `<body data-release="${number}"><main>The workshop</main>`);
}
