import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { button, showScreen } from "../../scripts/drive.mjs";
import { rootFolder, workshopUrl } from "../../scripts/paths.mjs";

export const SLOW = { timeout: 150_000 };

/** The files that marking_tests marks on the command line's side, with the same expectations. */
export function pupilsOf(game) {
  const text = readFileSync(join(rootFolder, `tests/marking/pupils/${game}.txt`), "utf8");
  const pupils = text
    .split(/^=== /m)
    .slice(1)
    .map((part) => part.match(/^(?<name>.*?): ?(?<expected>.*)\n(?<source>[\s\S]*)/).groups);
  const right = () => pupils[0].source;
  return pupils.map((pupil) => ({ ...pupil, source: pupil.source.replace(/^\.\.\.\n/m, right) }));
}

export const sourceOf = (game, wanted) => pupilsOf(game).find(({ name }) => name === wanted).source;

/** The model answer of a built-in exercise, with the lines of both languages. */
export function modelOf(name) {
  const text = readFileSync(join(rootFolder, `data/exercises/${name}/exercise.py`), "utf8");
  return text.match(/^# --- PYODIDE:corr --- #\n([\s\S]*?)^# --- /m)[1];
}

export const upload = (name, content) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(content),
});
/** A pupil's work file, with the `codes` of some exercises by their id. */
export function workFile(name, codes, more = {}) {
  const code = Object.entries(codes).map(([id, text]) => ({ id, files: [{ path: "a.py", text }] }));
  const pupil = { id: name.replace(/\W/g, ""), name };
  const saved = "2027-01-12T10:00:00.000Z";
  const work = { format: "marelle-workshop", version: 2, pupil, saved, code, exercises: [] };
  return upload(`${name}.json`, JSON.stringify({ ...work, ...more }));
}
export const fileInput = (page) => page.locator("input[type=file]:not([webkitdirectory])");

export const editor = (page) => page.getByRole("textbox", { name: "Your Python code" });
export const saveButton = (page) => page.locator("header .save-work");
export const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();

export const openHints = (page) => page.getByText("Need a hint?").click();

/** Presses a button of the dialog that lists the pupil's files. */
export async function inFiles(page, name) {
  await button(page, "Files").click();
  await button(page.getByRole("dialog"), name).click();
}

export const openWorkshop = (page, fragment = "") => showScreen(page, workshopUrl, fragment);

/** Chooses a file through the button that has this name. */
export async function pick(page, name, file) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles(file);
}

/** Types over all that the editor holds. */
export async function write(page, source) {
  await editor(page).press("Control+a");
  await page.keyboard.insertText(source);
}

export async function check(page, summary) {
  await button(page, "Check").click();
  await expect(page.locator("#side h2")).toContainText(summary, SLOW);
}

/** What is not right for each pupil of the table, once it is complete. */
export async function faultsInTable(page, count) {
  await expect(page.locator("tr[data-pupil]")).toHaveCount(count, SLOW);
  await expect(page.locator("tr[data-status=waiting]")).toHaveCount(0, SLOW);
  const faultsOf = (row) =>
    [...row.querySelectorAll("td[data-verdict]:not([data-verdict=right])")]
      .map(({ dataset }) => `${dataset.function}=${dataset.verdict}`)
      .join(" ");
  const faults = {};
  for (const row of await page.locator("tr[data-pupil]").all()) {
    const isError = (await row.getAttribute("data-status")) === "error";
    faults[await row.getAttribute("data-pupil")] = isError ? "error" : await row.evaluate(faultsOf);
  }
  return faults;
}

/** The next request fails as it would if the engine ran out of memory. */
export function crashOnce() {
  const { encode } = TextEncoder.prototype;
  TextEncoder.prototype.encode = () => {
    TextEncoder.prototype.encode = encode;
    throw new WebAssembly.RuntimeError("unreachable");
  };
}

/** Drops a real file or folder on the page. */
export async function drop(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
}
