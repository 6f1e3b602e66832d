// Keeps the imports pointing one way and free of cycles, and each game's name inside its own folder.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { sourceFiles, webFolder } from "./paths.mjs";
import { sharedClasses } from "./styles.mjs";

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

/** What a file imports, as it is written but from web/. */
function importsOf(path) {
  const text = readFileSync(join(webFolder, path), "utf8");
  return [...text.matchAll(/(?:from|import|module) \(?"(\.[^"]*)"/g)].map(([, target]) =>
    join(dirname(path), target),
  );
}

/** Each cycle that a walk of the imports meets. Those of types count too. */
function cyclesIn(paths) {
  const byStem = new Map(paths.map((path) => [path.replace(/\.tsx?$/, ""), path]));
  const walked = new Set();
  const walk = (path, chain) => {
    if (chain.includes(path)) {
      return [`imports go round: ${[...chain.slice(chain.indexOf(path)), path].join(" > ")}`];
    }
    if (walked.has(path)) {
      return [];
    }
    walked.add(path);
    const targets = new Set(importsOf(path).flatMap((stem) => byStem.get(stem) ?? []));
    return [...targets].flatMap((target) => walk(target, [...chain, path]));
  };
  return paths.flatMap((path) => walk(path, []));
}

function faultsOf(path) {
  const text = readFileSync(join(webFolder, path), "utf8");
  const [pattern, allow] = RULES.find(([pattern]) => pattern.test(path));
  const allowed = ["shared/", ...allow(path.match(pattern)[0])];
  const imports = importsOf(path).filter(
    (target) => !allowed.some((start) => target.startsWith(start)),
  );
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

const paths = sourceFiles(/\.(tsx?|css)$/).map((file) => relative(webFolder, file));
for (const fault of [...paths.flatMap(faultsOf), ...cyclesIn(paths), ...sharedClasses()]) {
  console.error(fault);
  process.exitCode = 1;
}
