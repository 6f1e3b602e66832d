// Keeps the imports pointing one way, and each game's name inside its own folder.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { sourceFiles, webFolder } from "./paths.mjs";

const games = readdirSync(join(webFolder, "games")).filter((name) => !name.endsWith(".ts"));

/** The first rule that matches a file gives what it may import, beside `shared/`. */
const RULES = [
  [/^shared\//, () => []],
  [/^play\//, () => ["play/"]],
  [/^games\/\w+\/board\//, (folder) => [folder]],
  [/^games\/\w+\/workshop\//, (folder) => [folder, folder.replace("workshop", "board")]],
  [/^games\/\w+\//, (folder) => [folder, "play/"]],
  [/^games\/all\.ts$/, () => ["games/", "play/"]],
  [/^games\/workshop\.ts$/, () => games.map((game) => `games/${game}/workshop/`)],
  [/^app\//, () => ["app/", "games/all", "play/"]],
  [/^workshop\//, () => ["workshop/", "games/workshop"]],
];

function faultsOf(file) {
  const path = relative(webFolder, file);
  const text = readFileSync(file, "utf8");
  const [pattern, allow] = RULES.find(([pattern]) => pattern.test(path));
  const allowed = ["shared/", ...allow(path.match(pattern)[0])];
  const imports = [...text.matchAll(/(?:from|import|module) \(?"(\.[^"]*)"/g)]
    .map(([, target]) => join(dirname(path), target))
    .filter((target) => !allowed.some((start) => target.startsWith(start)));
  const own = path.match(/^games\/(\w+)\//)?.[1];
  const exempt = /^games\/\w+\.ts$/.test(path);
  const named = games.filter(
    (game) => game !== own && !exempt && text.toLowerCase().includes(game),
  );
  return [
    ...imports.map((target) => `${path} may not import ${target}`),
    ...named.map((game) => `${path} may not name ${game}`),
  ];
}

for (const fault of sourceFiles(/\.(tsx?|css)$/).flatMap(faultsOf)) {
  console.error(fault);
  process.exitCode = 1;
}
