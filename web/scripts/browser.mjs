// How the tests, the benchmark and the screenshots start a browser.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  if (!found) {
    throw new Error(`${names[0]} is not on the PATH`);
  }
  return found;
}

export const launchOptions = {
  executablePath: findProgram(
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
  ),
  // With no UTF-8 locale, Chromium cannot see files whose names have accents.
  env: { ...process.env, LC_ALL: "C.UTF-8" },
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};
