import { askEngine, button, visit } from "../../scripts/drive.mjs";
import { accessibilityFaults, bringBack, expect, menu, reloadWith, test } from "../helpers.js";

async function openForm(page) {
  await page.addInitScript(() => {
    window.prints = 0;
    const count = ({ target }) => {
      if (target.contentWindow) {
        target.contentWindow.print = () => {
          window.prints += 1;
        };
      }
    };
    document.addEventListener("load", count, true);
  });
  await visit(page);
  await button(page, "Print worksheets").click();
  await page.getByText("Different puzzles for each pupil").click();
}

/** Prints the sheets or the key, and gives their text and the codes of their puzzles. */
async function printed(page, part) {
  const before = await page.evaluate(() => window.prints);
  await button(page, part).click();
  await expect.poll(() => page.evaluate(() => window.prints)).toBe(before + 1);
  const text = await page.frameLocator(".print-frame").locator("body").textContent();
  return { text, codes: text.match(/B1-[0-9A-Z]{12}/g), stamps: text.match(/\d{6}-[A-Z]{4}/g) };
}

const key = (page) => printed(page, "Print the key");

test("a key is that of the printed set, whatever the form holds since", async ({ page }) => {
  await openForm(page);
  await page.getByLabel("How many").selectOption("1");
  const buffer = Buffer.from("Groupe A :\r\nL\xe9a\r\nL\xe9a\r\n<b>No\xebl</b>\r\n", "latin1");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "2B.csv", mimeType: "text/csv", buffer });
  await expect(button(page, "2B.csv")).toBeVisible();
  const first = await printed(page, "Sheets");
  expect(first.text).toContain("<b>Noël</b>");
  await expect(page.getByRole("alert")).toContainText("Groupe A :");
  expect((await printed(page, "Sheets")).codes).toEqual(first.codes);

  await page.getByLabel("Names").fill("Léa\nAli\nTom");
  await page.getByRole("radio", { name: "medium" }).check();
  const second = await printed(page, "Sheets");
  expect(new Set([...first.codes, ...second.codes]).size).toBe(6);
  expect(second.stamps[0].slice(0, 6)).not.toBe(first.stamps[0].slice(0, 6));
  await page.getByLabel("Names").fill("Ali\nTom");

  await page.reload();
  await button(page, "Print worksheets").click();
  await button(page, "Answer key").click();
  const latest = await key(page);
  expect(latest.text).not.toBe(second.text);
  expect(latest.codes).toEqual(second.codes);
  await page.getByLabel("Printed set").selectOption({ index: 1 });
  await page.getByRole("checkbox", { name: first.stamps[0] }).uncheck();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect((await key(page)).codes).toEqual(first.codes.slice(1));
  await page.getByLabel("Or the stamp").fill(second.stamps[2].toLowerCase());
  await button(page, "Find").click();
  await expect(page.getByRole("checkbox", { name: "Tom" })).toBeChecked();
  expect((await key(page)).codes).toEqual(second.codes);

  await page.keyboard.press("Escape");
  await bringBack(page, /Set no\. \d{6}.*2B\.csv · 3 pupils: Léa, Léa/);
  expect((await key(page)).codes).toEqual(first.codes);
});

test("sheets of 1.1 get their key from its stored job, or from a stamp alone", async ({ page }) => {
  const stamps = ["482913-HFRH", "482913-FWLW", "482913-NHSS", "482913-WTVB"];
  const category = { game: "binero", rows: 6, columns: 6, level: "easy" };
  const names = "Zoe\u0301\nBob\nLe\u0301a\nBob";
  const data = { category, seed: "482913", paper: "a4", names, count: 1, printed: true };
  await openForm(page);
  await button(page, "Answer key").click();
  await page.getByLabel("Or the stamp").fill(stamps[0]);
  await button(page, "Find").click();
  await page.getByText("Different puzzles for each pupil").click();
  await page.getByLabel("Names").fill(names.normalize());
  await page.getByLabel("How many").selectOption("1");
  await button(page, "Find this set again").click();
  await expect(page.getByText("no sheet is stamped")).toBeVisible();
  await page.getByLabel("Size").selectOption("6");
  await button(page, "Find this set again").click();
  expect((await key(page)).stamps).toEqual(stamps);

  await page.evaluate(() => localStorage.clear());
  await reloadWith(page, { "marelle.kept.print.a": JSON.stringify({ version: 1, at: 1, data }) });
  await bringBack(page, "482913");
  expect((await key(page)).stamps).toEqual(stamps);
});

test("the menu prints the puzzle in play", async ({ page }) => {
  await openForm(page);
  await visit(page, "B1-38WPC8EP084MXJ");
  await menu(page, "Print worksheets");
  expect((await printed(page, "Sheets")).text).toContain("B1-38WPC8EP084MXJ");
});

test("the form starts from the engine's own sheet, and asks for no mode", async ({ page }) => {
  await openForm(page);
  const [{ sheets }] = await askEngine(page, [{ op: "catalogue" }]);
  await page.getByRole("radio", { name: "Maze" }).check();
  await expect(page.getByLabel("Size")).toHaveValue(String(sheets.maze.side));
  await expect(page.getByRole("radio", { name: sheets.maze.level })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Stars" })).toHaveCount(0);
});
