import { askEngine, button, visit } from "../../scripts/drive.mjs";
import { bringBack, expect, menu, test } from "../helpers.js";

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
  const text = await page.frameLocator(".printed").locator("body").textContent();
  return { text, codes: text.match(/B1-[0-9A-Z]{12}/g) };
}

test("the key matches its sheets after a reload, with or without an absent pupil", async ({
  page,
}) => {
  await openForm(page);
  await page.getByLabel("Names").fill("Groupe A :\nZoé\nLéa\n<b>Noël</b>");
  await page.getByLabel("How many").selectOption("2");
  const sheets = await printed(page, "Sheets");
  expect(sheets.text).toContain("<b>Noël</b>");
  expect(new Set(sheets.codes).size).toBe(6);
  await expect(page.getByRole("alert")).toContainText("Groupe A :");
  const [seed] = (await page.getByText("Set no.").textContent()).match(/\d{6}/);
  expect(sheets.text).toContain(seed);

  await page.reload();
  await button(page, "Print worksheets").click();
  const key = await printed(page, "Answer key");
  expect(key.text).not.toBe(sheets.text);
  expect(key.codes).toEqual(sheets.codes);
  await page.getByLabel("Names").fill("Léa\n<b>Noël</b>");
  expect((await printed(page, "Answer key")).codes).toEqual(sheets.codes.slice(2));
});

test("a second class gets other puzzles, and Recent leads back to the first", async ({ page }) => {
  await openForm(page);
  await page.getByLabel("How many").selectOption("1");
  await page.getByLabel("Names").fill("Léa\nZoé\nNoël");
  const first = await printed(page, "Sheets");
  await page.getByLabel("Names").fill("Léa\nAli\nTom");
  const second = await printed(page, "Sheets");
  expect(new Set([...first.codes, ...second.codes]).size).toBe(6);
  await button(page, "Other puzzles").click();
  expect((await printed(page, "Sheets")).codes).not.toEqual(second.codes);

  await page.keyboard.press("Escape");
  await bringBack(page, /Set no\. \d{6}.*Léa, Zoé, Noël/);
  expect((await printed(page, "Answer key")).codes).toEqual(first.codes);
});

test("a list from a file is kept with its job", async ({ page }) => {
  await openForm(page);
  const buffer = Buffer.from("Zo\xe9\r\nNo\xebl\r\n", "latin1");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "2B.csv", mimeType: "text/csv", buffer });
  await expect(button(page, "2B.csv")).toBeVisible();
  await page.reload();
  await bringBack(page, "2B.csv");
  expect((await printed(page, "Sheets")).text).toContain("Noël");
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
