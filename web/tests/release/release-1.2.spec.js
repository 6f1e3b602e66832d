// What release 1.2 left in a browser, and the files that its pages saved.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { binero, button, stored, visit } from "../../scripts/drive.mjs";
import { rootFolder } from "../../scripts/paths.mjs";
import { bringBack, downloaded, expect, recent, reloadWith, test } from "../helpers.js";
import {
  editor,
  faultsInTable,
  fileInput,
  openWorkshop,
  SLOW,
  saveButton,
  tab,
  upload,
} from "../workshop/helpers.js";

test.use({ timezoneId: "Europe/Paris" });

const storage = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
const saved = (name) => join(rootFolder, "tests/fixtures/1.2", name);
const savedJson = (name) => JSON.parse(readFileSync(saved(name), "utf8"));
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const give = (page, file) => fileInput(page).first().setInputFiles(file);
const goTo = (page, fragment) => page.evaluate((to) => location.assign(`#${to}`), fragment);
const withNewerVersion = (text) => JSON.stringify({ ...JSON.parse(text), version: 99 });

/** Gives the page a saved file as a later release might write it. A zip has its version in `part`. */
async function expectNewerRefused(page, name, cause, part) {
  const bytes = readFileSync(saved(name));
  const parts = part && unzipSync(bytes);
  const newer = part
    ? zipSync({ ...parts, [part]: strToU8(withNewerVersion(strFromU8(parts[part]))) })
    : withNewerVersion(bytes);
  await give(page, upload(name.split("/").at(-1), newer));
  await expect(page.getByText(cause).first()).toBeVisible();
}

/** The same data is in storage-1.2.json and in marelle-data.json. */
async function expectThePlayersData(page) {
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".game-card").last()).toContainText("2-day");
  await expect(await recent(page)).toHaveCount(5);
  await page.keyboard.press("Escape");
  await visit(page, "binero/2027-01-05");
  await expect.poll(async () => (await binero(page))[0]).toBe("011...");
  await button(page, "New").click();
  await expect(page.getByRole("radio", { name: "Signs" })).toBeChecked();
  await expect(page.getByRole("button", { name: /solved/ })).toHaveText(["1"]);
  await page.keyboard.press("Escape");
  await bringBack(page, "495907");
  await button(page, "Print the key").click();
  await expect(page.frameLocator(".print-frame").locator("body")).toContainText(
    /495907-KXWC.*495907-XMXG/s,
  );
  const { entries } = savedJson("marelle-data.json");
  for (const name of ["seen", "settings"]) {
    expect(await stored(page, name)).toMatchObject(entries[name]);
  }
}

test("the games go on with all that 1.2 kept, or exported", async ({ page }) => {
  await page.clock.setFixedTime("2027-01-05T18:00+01:00");
  await page.addInitScript(() => {
    const mute = ({ target }) => Object.assign(target.contentWindow ?? {}, { print() {} });
    document.addEventListener("load", mute, true);
  });
  await reloadWith(page, storage("storage-1.2.json"));
  await expect(page.locator(".notice")).toHaveCount(0);
  await expectThePlayersData(page);

  await visit(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await button(page, "Settings").click();
  await expectNewerRefused(page, "marelle-data.json", /newer/);
  await give(page, saved("marelle-data.json"));
  await expectThePlayersData(page);
});

/** Runs in the page. */
function fillBrowser({ local, bulky }) {
  Object.assign(localStorage, local);
  return new Promise((resolve) => {
    const request = indexedDB.open("marelle");
    request.onupgradeneeded = () => {
      const table = request.result.createObjectStore("bulky");
      for (const [name, text] of Object.entries(bulky)) {
        table.put(text, name);
      }
    };
    request.onsuccess = () => resolve(request.result.close());
  });
}

/** The pair's work is whole if saving it gives their file again. */
async function expectThePairsWork(page) {
  await expect(saveButton(page)).toHaveClass(/\bsaved\b/);
  const { text } = await downloaded(page, () => saveButton(page).click());
  const { version: _, saved: _time, exercises, ...work } = savedJson("files/term/pair.json");
  const byExercise = (file) => [...file.code].sort((a, b) => a.id.localeCompare(b.id));
  const again = JSON.parse(text);
  expect({ ...again, code: byExercise(again) }).toMatchObject({
    ...work,
    code: byExercise(work),
    exercises: exercises.map(({ id, entries }) => ({ id, entries })),
  });
}

test("each pupil finds what 1.2 kept, and so does a test made again from its recipe", async ({
  page,
}, info) => {
  await visit(page);
  await page.evaluate(fillBrowser, storage("workshop-1.2.json"));
  await openWorkshop(page, "own-signes");
  await expect(page.locator(".who li")).toHaveCount(2);
  await page.getByRole("button", { name: "Bob Li" }).click();
  await expect(editor(page)).toContainText("return a == b");
  await expect(page.getByRole("separator").first()).toHaveAttribute("aria-valuenow", "15");
  await button(page, "Bob Li").click();
  await button(page, "Change pupil").click();
  await page.getByRole("button", { name: "Zoé Roy" }).click();
  await expectThePairsWork(page);

  await goTo(page, "teacher");
  await page.locator(".recipe").waitFor();
  await expectNewerRefused(page, "test.marelle-recipe", /later release/);
  await give(page, saved("test.marelle-recipe"));
  await expect(page.locator(".chosen li")).toHaveCount(2);
  const recipe = await downloaded(page, () => button(page, "Save my recipe").click());
  const { version: _, exercises, ...heading } = savedJson("test.marelle-recipe");
  const untitled = ({ scale, ...exercise }) => ({
    ...exercise,
    scale: { ...scale, criteria: scale.criteria.map(({ key, worth }) => ({ key, worth })) },
  });
  expect(JSON.parse(recipe.text)).toMatchObject({ ...heading, exercises: exercises.map(untitled) });

  const coming = page.waitForEvent("download", SLOW);
  await button(page, "Save the pupils' page").click();
  await (await coming).saveAs(info.outputPath("test.html"));
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(`${pathToFileURL(info.outputPath("test.html"))}#own-signes`);
  await page.getByLabel("Your first name and surname").fill("Ève Sol");
  await page.keyboard.press("Enter");
  await expect(editor(page)).toHaveText("# pendant le contrôle");
});

test("a pupils' copy, a work file, a class's table and a marking of 1.2 open whole", async ({
  page,
}) => {
  await openWorkshop(page);
  await give(page, saved("pupils-copy.zip"));
  await expect(page.locator(".prose figure .sign")).toHaveCount(3);
  await expectNewerRefused(page, "files/term/pair.json", /newer/);
  await give(page, saved("files/term/pair.json"));
  await expect(editor(page)).toContainText("from outils import egaux");
  await tab(page, "Answers");
  await expect(page.getByRole("textbox", { name: "1b" })).toHaveValue("0, à cause du signe =");
  await expectThePairsWork(page);

  await goTo(page, "");
  await expect(editor(page)).toHaveCount(0);
  await give(page, saved("marking.marelle"));
  expect(await faultsInTable(page, 4)).toEqual({
    "ROY Zoé": "",
    "LI Bob": "tient=wrong",
    "PAUL Léo": "",
    "SOL Ève": "",
  });
  const marks = page.locator("tr[data-pupil]");
  await expect(marks).toHaveText([/3.*1\.5.*8\.5\*/, /4\.5/, /^\D*$/, /10\*/]);
  await expect(page.getByLabel("Give scan.pdf to")).toBeVisible();
  await page.getByRole("link", { name: "ROY Zoé" }).click();
  await expect(page.locator(".figures .written")).toHaveText(["Zéro"]);
  await expect(field(page, "Oral")).toHaveValue("1.5");
  await tab(page, "cr.pdf");
  const pdf = await downloaded(page, () => button(page, "Download").click());
  expect(pdf.text).toBe("%PDF-1.4 Zoé");
  await page.keyboard.press("Alt+PageDown");
  await expect(field(page, "Comment")).toHaveValue("À revoir : le <x>.");
  await tab(page, "signes.py");
  await expect(field(page, "signes.py")).toContainText("# à reprendre");
  await page.getByText("Another version, kept").click();
  await expect(page.locator(".moved del")).toContainText("return True");

  await goTo(page, "teacher/class");
  await expect(field(page, "Comment")).toHaveCount(0);
  await expectNewerRefused(page, "table.marelle", /later version/, "term.json");
  await give(page, saved("table.marelle"));
  const standings = (cells) => cells.map(({ dataset }) => dataset.standing);
  await expect
    .poll(() => page.locator("td[data-standing]").evaluateAll(standings), SLOW)
    .toEqual(["done", "stuck", "done", "none"]);
  await tab(page, "Marks");
  await expect(field(page, "Mark of LI Bob")).toHaveAttribute("placeholder", "14");
  await expect(field(page, "Comment for LI Bob")).toHaveValue("Courage !");
  await tab(page, "Table");
  await page.locator('tr[data-pupil="PAUL Léo"] td[data-standing] a').click();
  await page.getByRole("tab", { name: /\.pdf$/ }).click();
  const report = await downloaded(page, () => button(page, "Download").click());
  expect(report.text).toBe("%PDF-1.4 Zoé et Léo");
});
