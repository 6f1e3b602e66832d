// The class's table, 30 pupils on 12 exercises, against 12 times the marking of 30 pupils on one.
// No two pupils have the same code, so each of the 360 cells is marked.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { fileInput, openWorkshop, sourceOf, upload, workFile } from "../tests/workshop/helpers.js";
import { launchOptions } from "./browser.mjs";
import { programFile } from "./paths.mjs";
import { report } from "./verdict.mjs";

const ALLOWED = 0.5;
const PUPILS = 30;
const EXERCISES = `binero-line binero-forced binero-mend maze-neighbours maze-follow maze-reachable
  maze-distances maze cheese-score cheese-greedy cheese-table cheese-path`.split(/\s+/);
const folder = mkdtempSync(join(tmpdir(), "marelle-bench-"));
const names = Array.from({ length: PUPILS }, (_, rank) => `Pupil ${rank + 1}`);

/** The model answer, without the files that are only handed out. */
function modelOf(name) {
  const written = execFileSync(programFile, [
    "exercise",
    name,
    join(folder, name),
    "--solution",
    "--json",
  ]);
  const paths = String(written)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).file);
  return readFileSync(
    paths.find((path) => /(?<!\/tests|\/contexte)\.py$/.test(path)),
    "utf8",
  );
}

/** The seconds from dropping the `files` until `count` elements match `done`. */
async function secondsFor(address, files, done, count) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ locale: "en-GB" });
    await openWorkshop(page, address);
    await page.locator(".starting:empty").waitFor({ state: "attached" });
    const start = performance.now();
    await fileInput(page).setInputFiles(files);
    const isOver = (total) =>
      document.querySelector("main h2")?.textContent.startsWith(`${total} `);
    await page.waitForFunction(isOver, count, { polling: 100, timeout: 1_800_000 });
    const seconds = (performance.now() - start) / 1000;
    if ((await page.locator(done).count()) !== count) {
      throw new Error(`a right file was not marked right at #${address}`);
    }
    return seconds;
  } finally {
    await browser.close();
  }
}

try {
  const models = EXERCISES.map((id) => [id, modelOf(id)]);
  const own = (source, rank) => `${source}\nRANK = ${rank}\n`;
  const single = names.map((name, rank) =>
    upload(`${name}.py`, own(sourceOf("maze", "right"), rank)),
  );
  const whole = names.map((name, rank) =>
    workFile(name, Object.fromEntries(models.map(([id, model]) => [id, own(model, rank)]))),
  );
  const one = await secondsFor("maze/teacher", single, "tr[data-status=passed]", PUPILS);
  const cells = PUPILS * EXERCISES.length;
  const all = await secondsFor("teacher/class", whole, "td[data-standing=done]", cells);
  const figures = `${all.toFixed(1)} s, and ${one.toFixed(1)} s on one exercise`;
  report(`${PUPILS} pupils on 12 exercises`, figures, all / (EXERCISES.length * one), ALLOWED);
} finally {
  rmSync(folder, { recursive: true });
}
