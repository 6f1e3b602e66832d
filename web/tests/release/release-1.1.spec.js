// What release 1.1 left in a browser, and the files that its workshop saved.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { binero, button, visit } from "../../scripts/drive.mjs";
import { rootFolder } from "../../scripts/paths.mjs";
import { bringBack, downloaded, expect, recent, reloadWith, said, test } from "../helpers.js";
import {
  check,
  editor,
  faultsInTable,
  fileInput,
  openHints,
  openWorkshop,
  saveButton,
  tab,
  write,
} from "../workshop/helpers.js";

const storage = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
const saved = (name) => join(rootFolder, "tests/fixtures/1.1", name);
const field = (page, name) => page.getByRole("textbox", { name, exact: true });

test("the games go on with all that 1.1 kept", async ({ page }) => {
  await page.addInitScript(() => {
    const mute = ({ target }) => Object.assign(target.contentWindow ?? {}, { print() {} });
    document.addEventListener("load", mute, true);
  });
  await reloadWith(page, storage("storage-1.1.json"));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".notice")).toHaveCount(0);
  await expect(await recent(page)).toHaveCount(11);
  await page.keyboard.press("Escape");
  await visit(page, "maze");
  await expect(said(page)).toHaveText("You are at 1,3. 21 stars left, 2 hits.");
  await visit(page, "cheese");
  await expect(said(page)).toHaveText("Row 3, column 2. Score: 2.");
  await visit(page, "binero");
  await expect.poll(async () => (await binero(page))[0]).toBe("10.00.");
  await button(page, "New").click();
  await page.getByLabel("Size").selectOption("4");
  await expect(page.getByRole("button", { name: /solved/ })).toHaveText(["1"]);
  await page.keyboard.press("Escape");
  await visit(page, "editor");
  await expect(page.locator(".cell").nth(8)).toHaveAccessibleName("2,1, start");
  await bringBack(page, "2 of 4 cells filled");
  await expect(page.locator("td.filled b")).toHaveText(["0", "7"]);
  await bringBack(page, "Table being typed");
  await expect(page.getByLabel("Type a table")).toHaveValue("0 1\n2 3\n4");
  await visit(page);
  await page.reload();
  await bringBack(page, "..1.");
  await expect(page.getByRole("textbox")).toHaveValue("..1.\n0..");

  // The stamps of the sheets that 1.1 printed, from a typed list and from a file.
  for (const [set, stamps] of [
    ["461570", ["461570-FGTV", "461570-ZLGZ", "461570-GRXR"]],
    ["513213", ["513213-KBJF", "513213-PBWC"]],
  ]) {
    await page.reload();
    await bringBack(page, set);
    await button(page, "Print the key").click();
    for (const stamp of stamps) {
      await expect(page.frameLocator(".print-frame").locator("body")).toContainText(stamp);
    }
  }
});

/** The same work is in workshop-1.1.json and in work.json. */
async function expectTheWork(page) {
  await expect(page.locator("a.done")).toHaveAttribute("href", "#cheese");
  await openWorkshop(page, "maze");
  await expect(editor(page)).toHaveText("# écrit avec la 1.1");
  await openHints(page);
  await expect(page.locator(".hints li")).toHaveCount(2);
  await openWorkshop(page, "binero");
  await expect(editor(page)).toHaveText("# mes fonctions");
  await tab(page, "interfaceTk.py");
  await expect(editor(page)).toHaveText("# ma fenêtre");
  await openWorkshop(page, "cheese");
  await expect(editor(page)).toContainText("Le meilleur score à chaque case.");
  await bringBack(page, "fromage.py, 1 line");
  await expect(editor(page)).toHaveText("# première version");
  await openWorkshop(page, "own-voisines-voisines-annonce");
  await expect(editor(page)).toHaveText("# mes voisines");
}

test("the workshop goes on with the code, the course and the exercise that 1.1 kept", async ({
  page,
}) => {
  await openWorkshop(page);
  await page.evaluate((kept) => Object.assign(localStorage, kept), storage("workshop-1.1.json"));
  await page.reload();
  const stored = () =>
    page.evaluate(() =>
      Object.values(localStorage)
        .flatMap((text) => JSON.parse(text).data?.entries ?? [])
        .map(({ bytes, base64 }) => bytes ?? atob(base64))
        .join(),
    );
  const offer = page.locator("main").getByRole("button", { name: /^Download/ });
  expect(await stored()).toContain("PYODIDE:corr");
  const { path } = await downloaded(page, () => offer.click());
  const [name] = Object.keys(storage("workshop-1.1.json")).filter((key) =>
    /\.exercise\./.test(key),
  );
  const { entries } = JSON.parse(storage("workshop-1.1.json")[name]).data;
  expect(
    Object.entries(unzipSync(readFileSync(path))).map(([path, bytes]) => ({
      path,
      bytes: strFromU8(bytes, true),
    })),
  ).toEqual(entries);
  expect(await stored()).not.toMatch(/PYODIDE:(corr|secrets)/);
  await page.reload();
  await page.getByRole("button", { name: "No name" }).click();
  await expect(offer).toHaveCount(0);
  await expectTheWork(page);
});

test("a work file and a pupils' copy of 1.1 open whole", async ({ page }) => {
  await openWorkshop(page);
  await fileInput(page).setInputFiles(saved("work.json"));
  await expect(saveButton(page)).toHaveText(/up to date/);
  await expectTheWork(page);

  await page.evaluate(() => localStorage.clear());
  await openWorkshop(page);
  await page.reload();
  await fileInput(page).setInputFiles(saved("pupils-copy.zip"));
  await write(page, readFileSync(saved("files/copies/Ana Roy.py"), "utf8"));
  await check(page, "The visible tests pass");
});

test("a marking of 1.1 opens with its exercise, mends, figures, comments and PDFs", async ({
  page,
}) => {
  await openWorkshop(page);
  await fileInput(page).setInputFiles(saved("own-exercise.marelle"));
  expect(await faultsInTable(page, 4)).toEqual({
    "FAY Gus": "",
    "LI Bob": "voisines=wrong",
    "ROY Ana": "",
    "SOL Ève": "",
  });
  for (const [pupil, mark] of [
    ["LI Bob", "12.5"],
    ["ROY Ana", "33.5"],
    ["SOL Ève", "40"],
  ]) {
    await expect(page.locator(`[data-pupil="${pupil}"]`)).toContainText(mark);
  }
  await expect(page.getByLabel("Give scan.pdf to")).toBeVisible();
  await page.getByRole("link", { name: "LI Bob" }).click();
  await expect(field(page, "Comment")).toHaveValue("À revoir : les <murs>.\nCourage !");
  await page.keyboard.press("Alt+PageDown");
  await expect(field(page, "Oral")).toHaveValue("3.5");
  await expect(field(page, "annonce")).toHaveValue("1");
  await tab(page, "cr.pdf");
  const pdf = await downloaded(page, () => button(page, "Download").click());
  expect(pdf.text).toBe("%PDF-1.4 Ana's report");

  await page.getByRole("link", { name: "The class" }).click();
  await tab(page, "Hand back");
  const zip = await downloaded(page, () => button(page, "Sheets as a zip").click());
  const sheet = unzipSync(readFileSync(zip.path));
  const [, eve] = Object.entries(sheet).find(([name]) => name.includes("Ève"));
  expect(strFromU8(eve)).toMatch(/<del>x = \(<\/del>.*<ins>x = \(1\)<\/ins>/s);
});
