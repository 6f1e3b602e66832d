import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const webFolder = fileURLToPath(new URL("..", import.meta.url));
export const rootFolder = join(webFolder, "..");
export const buildFolder = join(rootFolder, "build");
export const programFile = join(buildFolder, "marelle");
export const pageFile = join(buildFolder, "marelle.html");
export const pageUrl = pathToFileURL(pageFile).href;
