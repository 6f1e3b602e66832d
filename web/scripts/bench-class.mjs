// Marking 300 pupils against marking 30, in the workshop and on the command line, by the wall clock.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { fileInput, openWorkshop, sourceOf } from "../tests/workshop/helpers.js";
import { launchOptions } from "./browser.mjs";
import { rootFolder } from "./paths.mjs";
import { report } from "./verdict.mjs";

const ALLOWED = 12;
const folder = mkdtempSync(join(tmpdir(), "marelle-bench-"));

/** An export of Moodle in which everybody is right, and no two files are the same. */
function writeClass(count) {
  const file = (rank) => [
    `Pupil ${rank}_${rank}_assignsubmission_file/labyrinthe.py`,
    strToU8(`${sourceOf("maze", "right")}RANK = ${rank}\n`),
  ];
  const path = join(folder, `${count}.zip`);
  writeFileSync(path, zipSync(Object.fromEntries([...Array(count).keys()].map(file))));
  return path;
}

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** It throws unless every file passes. */
function onCommandLine(path) {
  return secondsOf(() => execFileSync(join(rootFolder, "build/marelle"), ["mark", "maze", path]));
}

async function inWorkshop(path, count) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ locale: "en-GB" });
    await openWorkshop(page, "maze/teacher");
    await page.locator(".starting:empty").waitFor({ state: "attached" });
    const isDone = (all) => document.querySelectorAll("tr[data-status=passed]").length === all;
    return await secondsOf(async () => {
      await fileInput(page).setInputFiles(path);
      await page.waitForFunction(isDone, count, { polling: 100, timeout: 1_800_000 });
    });
  } finally {
    await browser.close();
  }
}

try {
  for (const [name, mark] of Object.entries({
    "command line": onCommandLine,
    workshop: inWorkshop,
  })) {
    const [small, large] = [await mark(writeClass(30), 30), await mark(writeClass(300), 300)];
    const figures = `${large.toFixed(1)} s, and ${small.toFixed(1)} s for 30`;
    report(`300 pupils, ${name}`, figures, large / small, ALLOWED);
  }
} finally {
  rmSync(folder, { recursive: true });
}
