import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { button, visit } from "../../scripts/drive.mjs";
import { accessibilityFaults, downloaded, expect, recent, test } from "../helpers.js";
import {
  check,
  editor,
  fileInput,
  inFiles,
  openHints,
  openWorkshop,
  pick,
  SLOW,
  saveButton,
  sourceOf,
  tab,
  upload,
  write,
} from "./helpers.js";

test.use({ viewport: { width: 1366, height: 680 } });

test("what 1.0 stored opens whole, at 1.0's addresses", async ({ page }) => {
  const stored = JSON.parse(readFileSync(new URL("../release/workshop-1.0.json", import.meta.url)));
  await openWorkshop(page);
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await page.reload();
  await page.getByRole("button", { name: "Sans nom" }).click();
  await expect(page.locator("a.begun")).toHaveCount(3);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const games = ["binero", "cheese", "maze"];
  const filesOf = (game) => JSON.parse(stored[`marelle.workshop.${game}`]).files;
  for (const game of games) {
    await openWorkshop(page, game);
    await page.reload();
    for (const { path, text } of filesOf(game)) {
      await tab(page, path);
      await expect(page.locator(".cm-line").first()).toHaveText(text.split("\n")[0]);
    }
  }
  await saveButton(page).click();
  await page.keyboard.type("Zoé Roy");
  const { code } = JSON.parse((await downloaded(page, () => page.keyboard.press("Enter"))).text);
  expect(code.sort((a, b) => a.id.localeCompare(b.id))).toEqual(
    games.map((id) => ({ id, files: filesOf(id) })),
  );
  await openWorkshop(page, "maze/teacher");
  await expect(button(page, "Choisir un dossier")).toBeVisible();
});

test("a pupil takes hints, checks, succeeds and hands in", async ({ page }) => {
  await openWorkshop(page);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel("Terminale").check();
  await page.locator('a[href="#maze"]').click();
  await openHints(page);
  for (const rank of [1, 2, 3]) {
    await expect(button(page, "See the model answer")).toHaveCount(0);
    await button(page, `Hint ${rank} of 3`).click();
    await expect(page.locator(".hints li")).toHaveCount(rank);
  }
  await button(page, "See the model answer").click();
  await expect(page.locator(".model")).toContainText("def plus_court_chemin");

  const windows = Buffer.from(`# été\r\n${sourceOf("maze", "stack")}`, "latin1");
  await fileInput(page).setInputFiles(upload("essai.py", windows));
  await expect(page.locator("[data-verdict=wrong] .share")).toHaveText(
    /^passes [1-9]\d* cases out of \d+$/,
    SLOW,
  );
  await expect(editor(page)).toContainText("# été");
  await expect(page.locator(".drawn .overlay .path-best")).toHaveAttribute("d", /^M.*L/);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(680);
  expect(await accessibilityFaults(page)).toEqual([]);

  const right = `${sourceOf("maze", "right")}assert plus_court_chemin([["1111", "1111"]], (0, 0), (1, 0)) is None\n`;
  await write(page, right);
  await button(page, "Check").dblclick();
  await expect(page.getByText("Well done")).toBeVisible(SLOW);
  await expect(page.locator(".own-tests")).toContainText(/bugs that they catch: [1-9] of \d+/);
  await editor(page).press("#");
  await expect(page.locator("#side h2")).toContainText("Your code has changed");
  await editor(page).press("Backspace");

  await button(page, "Report and zip").click();
  await pick(page, "Choose my report, as a PDF", upload("cr.pdf", "PK"));
  await expect(page.getByText("cr.pdf is not a PDF")).toBeVisible();
  await pick(page, "Choose my report, as a PDF", upload("cr.pdf", "%PDF-".padEnd(11 << 20)));
  await expect(page.getByText("cr.pdf is too large")).toBeVisible();
  await pick(page, "Choose my report, as a PDF", upload("cr.pdf", "%PDF-1.4"));
  expect((await downloaded(page, () => button(page, "cr.pdf").click())).text).toBe("%PDF-1.4");
  await button(page, "Make the zip").click();
  await page.keyboard.type("Zoé Roy");
  await page.getByLabel("Your partner's").fill("Léo/Paul");
  const [zip] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
  expect(zip.suggestedFilename()).toBe("Zoé Roy & Léo Paul.zip");
  const files = Object.entries(unzipSync(readFileSync(await zip.path())));
  expect(files.map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual([
    ["labyrinthe.py", right],
    ["report.pdf", "%PDF-1.4"],
  ]);

  await write(page, `${right}assert False\n`);
  await check(page, "1 of your assertions fails");
  await page.getByRole("link", { name: "All the exercises" }).click();
  await expect(page.locator("a.done")).toHaveAttribute("href", "#maze");
  await page.getByLabel("Première").check();
  await page.locator('a[href="#maze-follow"]').click();
  await expect(editor(page)).toBeVisible();
  await expect(button(page, "Report and zip")).toHaveCount(0);
});

test("no code is ever lost, and all of it moves to another computer", async ({ page, context }) => {
  await openWorkshop(page, "maze");
  await write(page, "typed = 1");
  await fileInput(page).setInputFiles(upload("a.py", "def plus_court_chemin(): 'dropped'\n\n1"));
  await expect(editor(page)).toContainText("dropped");
  await inFiles(page, "Start the exercise again");
  await expect(editor(page)).toContainText("exemple");
  const other = await context.newPage();
  await openWorkshop(other, "maze");
  await other.getByRole("button", { name: "No name" }).click();
  await write(other, "elsewhere = 1\n2");
  await expect(editor(page)).toHaveText("elsewhere = 12");
  await page.reload();
  const things = await recent(page);
  await expect(things).toHaveText([/2 lines/, /a\.py, 3 lines/, /1 line/]);
  await things.last().click();
  await expect(editor(page)).toHaveText("typed = 1");

  await saveButton(page).click();
  await page.keyboard.type("Zoé Roy");
  const { text } = await downloaded(page, () => page.keyboard.press("Enter"));
  await expect(button(other, "Zoé Roy")).toBeVisible();
  await button(page, "Settings").click();
  await button(page, "Clear my data").click();
  await button(page, "Delete everything").click();
  await expect(editor(other)).toContainText("exemple");
  await editor(page).press("Control+z");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await write(page, "here = 1");
  await fileInput(page).setInputFiles(upload("work.json", text.slice(0, -9)));
  await expect(page.getByText("Nothing was changed")).toBeVisible();
  await fileInput(page).setInputFiles(upload("work.json", `\ufeff${text}`));
  await expect(editor(page)).toHaveText("typed = 1");
  await expect(await recent(page)).toHaveCount(3);
  await page.keyboard.press("Escape");
  await button(page, "Zoé Roy").click();
  await button(page, "Change pupil").click();
  await page.getByRole("button", { name: "No name" }).click();
  await expect(editor(page)).toHaveText("here = 1");
});

test("two pupils share a computer, and each hands in their own files", async ({ context }) => {
  const handIn = async (page) => {
    const [zip] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
    const files = Object.entries(unzipSync(readFileSync(await zip.path())));
    const texts = files.map(([name, bytes]) => [name, strFromU8(bytes)]);
    return { name: zip.suggestedFilename(), ...Object.fromEntries(texts) };
  };
  const ana = await context.newPage();
  await openWorkshop(ana, "binero");
  await write(ana, "import outils");
  for (const [name, text] of [
    ["interfaceTk (1).py", "import tkinter # Ana"],
    ["outils.py", "x = 1"],
  ]) {
    await fileInput(ana).setInputFiles(upload(name, `${text}\n`));
    await expect(editor(ana)).toHaveText(text);
  }
  await button(ana, "Report and zip").click();
  await button(ana, "Make the zip").click();
  await ana.keyboard.type("Ana Roy");
  await ana.getByLabel("Your partner's").fill("Eva Sol");
  expect(await handIn(ana)).toEqual({
    name: "Ana Roy & Eva Sol.zip",
    "binero.py": "import outils",
    "interfaceTk.py": "import tkinter # Ana\n",
    "bibliotheque.py": expect.stringContaining("GRILLES"),
    "outils.py": "x = 1\n",
  });
  const games = await context.newPage();
  await visit(games);
  await button(games, "Settings").click();
  await button(games, "Clear my data").click();
  await button(games, "Delete everything").click();
  await expect(games.locator(".notice")).toContainText("Your data was cleared");
  await games.close();
  await expect(button(ana, "Ana Roy & Eva Sol")).toBeVisible();
  await ana.close();

  const bob = await context.newPage();
  await openWorkshop(bob, "binero");
  await expect(editor(bob)).toHaveCount(0);
  expect(await accessibilityFaults(bob)).toEqual([]);
  await bob.getByLabel("Someone else").fill("ana roy");
  await button(bob, "Start").click();
  await expect(bob.getByText("already knows")).toBeVisible();
  await bob.getByLabel("Someone else").fill("Bob Li");
  await button(bob, "Start").click();
  await expect(editor(bob)).toContainText("grille_1");
  await write(bob, "bob = 1");
  const [file] = await Promise.all([bob.waitForEvent("download"), saveButton(bob).click()]);
  expect(file.suggestedFilename()).toMatch(/^Bob Li - Marelle \d{4}-\d\d-\d\d\.json$/);
  expect(readFileSync(await file.path(), "utf8")).not.toMatch(/Ana|Eva|outils/);
  await expect(bob.getByText("The statement asks for a report")).toBeVisible();
  await button(bob, "Settings").click();
  await button(bob, "Clear my data").click();
  await expect(bob.getByRole("dialog")).toContainText("would go too: Ana Roy.");
  await button(bob, "Delete only my work").click();
  await button(bob, "Delete for good").click();
  await expect(bob.locator(".who li")).toHaveText([/^Ana Roy/]);
  await bob.locator(".who li button").click();
  await expect(editor(bob)).toHaveText("import outils");

  await button(bob, "Settings").click();
  await button(bob, "Clear my data").click();
  await button(bob, "Delete everything").click();
  await saveButton(bob).click();
  await expect(bob.getByLabel("Your first name")).toHaveValue("");
  await expect(bob.getByLabel("Your partner's")).toHaveValue("");
});

test("on a tablet, the statement, the code and the board are all in sight", async ({ page }) => {
  await openWorkshop(page, "binero");
  for (const [width, height] of [
    [820, 1180],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await tab(page, "Step by step");
    for (const part of ["#statement", ".editor", ".board table"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
  }
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("tab", { name: "Results" })).toBeFocused();
});
