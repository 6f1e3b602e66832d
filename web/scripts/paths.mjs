import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const webFolder = fileURLToPath(new URL("..", import.meta.url));
export const rootFolder = join(webFolder, "..");
export const buildFolder = join(rootFolder, "build");
export const programFile = join(buildFolder, "marelle");
export const pageFile = join(buildFolder, "marelle.html");
export const workshopFile = join(buildFolder, "marelle-atelier.html");
export const workshopUrl = pathToFileURL(workshopFile).href;
export const pageUrl = pathToFileURL(pageFile).href;

/** The files under `folder` whose whole path matches. */
export function filesUnder(folder, wanted) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(path, wanted) : [path].filter(() => wanted.test(path));
  });
}

/** The same, among the sources of both pages. */
export function sourceFiles(wanted) {
  const folders = ["shared", "play", "games", "app", "workshop"];
  return folders.flatMap((name) => filesUnder(join(webFolder, name), wanted));
}
