// A pupil's one file, as it goes between computers. Each context is a computer of its own.

import { readFileSync } from "node:fs";
import { button } from "../../scripts/drive.mjs";
import { accessibilityFaults, downloaded, expect, test } from "../helpers.js";
import {
  editor,
  fileInput,
  openHints,
  openWorkshop,
  pick,
  saveButton,
  upload,
  write,
} from "./helpers.js";

const UNSAVED = /not in your file/;
const SAVED = /up to date/;
/** Larger than all of `localStorage`. */
const PDF = `%PDF-1.4 ${"Zoé & Léo ".repeat(450_000)}`;

const reportsIn = (text) =>
  JSON.parse(text).reports.map(({ id, base64 }) => [
    id,
    `${Buffer.from(base64, "base64")}` === PDF,
  ]);

const save = async (page) => (await downloaded(page, () => saveButton(page).click())).text;

/** Runs in the page. */
function countPdfs() {
  return new Promise((resolve) => {
    indexedDB.open("marelle").onsuccess = ({ target: { result: database } }) => {
      const count = database.transaction("bulky").objectStore("bulky").count();
      count.onsuccess = () => resolve(count.result);
      database.close();
    };
  });
}

test("one file takes a pair's code, hints and report to another computer and back", async ({
  page,
  context,
  browser,
}) => {
  await openWorkshop(page, "maze");
  await expect(saveButton(page)).toHaveText(/One file/);
  await write(page, "monday = 1");
  await expect(saveButton(page)).toHaveText(UNSAVED);
  await fileInput(page).setInputFiles(upload("cr.pdf", PDF));
  await expect(button(page, "cr.pdf")).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, "Save all my work").click();
  await page.keyboard.type("Zoé Roy");
  await page.getByLabel("Your partner's").fill("Léo Paul");
  const [first] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  expect(first.suggestedFilename()).toMatch(/^Zoé Roy & Léo Paul - Marelle [\d-]{10}\.json$/);
  expect(reportsIn(readFileSync(await first.path(), "utf8"))).toEqual([["maze", true]]);
  await expect(saveButton(page)).toHaveText(SAVED);

  await page.reload();
  await expect(saveButton(page)).toHaveText(SAVED);
  const other = await context.newPage();
  await openWorkshop(other);
  await expect(other.locator("body")).toContainText("Zoé Roy");
  await expect(other.locator("body")).not.toContainText("Léo");
  await other.getByRole("button", { name: "Zoé Roy" }).click();
  await openHints(page);
  for (const rank of [1, 2, 3]) {
    await button(page, `Hint ${rank} of 3`).click();
  }
  await button(page, "See the model answer").click();
  await expect(saveButton(other)).toHaveText(UNSAVED);
  const monday = await save(other);
  await expect(saveButton(page)).toHaveText(SAVED);
  await other.close();
  expect(JSON.parse(monday)).toMatchObject({
    pupil: { name: "Zoé Roy" },
    partner: "Léo Paul",
    reached: { "maze/plus_court_chemin": 3, "maze/#model": 1 },
  });

  // This computer refuses IndexedDB, so a reload loses the PDF.
  const home = await browser.newPage();
  await home.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await openWorkshop(home, "maze");
  await fileInput(home).setInputFiles(upload("monday.json", monday));
  await expect(button(home, "Zoé Roy & Léo Paul")).toBeVisible();
  await expect(home.getByText("will not keep your report")).toBeVisible();
  await expect(saveButton(home)).toHaveText(SAVED);
  const undated = (text) => text.replace(/"saved":"[^"]*"/, "");
  expect(undated(await save(home)) === undated(monday)).toBe(true);
  await write(home, "tuesday = 1");
  await home.reload();
  await expect(saveButton(home)).toHaveText(UNSAVED);
  await saveButton(home).click();
  await expect(home.getByRole("dialog")).toContainText("no longer has cr.pdf");
  const tuesday = await downloaded(home, () =>
    pick(home, "Choose the PDF or my file", upload("monday.json", monday)),
  );
  expect(reportsIn(tuesday.text)).toEqual([["maze", true]]);
  await home.close();

  await fileInput(page).setInputFiles(upload("tuesday.json", tuesday.text));
  await expect(editor(page)).toHaveText("tuesday = 1");
  await expect(page.locator(".notice")).toHaveText([/Zoé Roy & Léo Paul: work on 1 exercise/]);
  await expect(saveButton(page)).toHaveText(SAVED);
  await fileInput(page).setInputFiles(upload("monday.json", monday));
  await expect(page.getByText("may be newer")).toBeVisible();

  expect(await page.evaluate(countPdfs)).toBe(1);
  await button(page, "Zoé Roy & Léo Paul").click();
  await button(page, "Delete only my work").click();
  await button(page, "Delete for good").click();
  await expect.poll(() => page.evaluate(countPdfs)).toBe(0);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await expect(page.locator("body")).not.toContainText("Léo");
});

test("a partner is not credited with what was saved before them", async ({ page }) => {
  await openWorkshop(page, "maze");
  await write(page, "alone = 1");
  await saveButton(page).click();
  await page.keyboard.type("Zoé Roy");
  await downloaded(page, () => page.keyboard.press("Enter"));
  await openWorkshop(page, "cheese-score");
  await expect(editor(page)).toContainText("def score");
  await write(page, "together = 1");
  await button(page, "Zoé Roy").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /partner/ })
    .click();
  await page.getByLabel("Your partner's").fill("Léo Paul");
  await expect(page.getByRole("checkbox", { name: "A path's score" })).toBeChecked();
  await page.keyboard.press("Enter");
  expect(JSON.parse(await save(page))).toMatchObject({ partner: "Léo Paul", solo: ["maze"] });
});
