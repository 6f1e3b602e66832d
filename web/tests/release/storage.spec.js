// A fixture is what a release left in a browser. It is never edited: a new format adds another.

import { readFileSync } from "node:fs";
import { binero, button, exploreMaze, visit, walk } from "../../scripts/drive.mjs";
import {
  bringBack,
  counter,
  downloaded,
  expect,
  fillStorage,
  note,
  recent,
  reloadWith,
  said,
  subtitle,
  test,
} from "../helpers.js";

function fixture(name) {
  return JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
}

test("what storage-1.json stored still opens", async ({ page }) => {
  await reloadWith(page, fixture("storage-1.json"));
  await expect(button(page, "Continue")).toHaveCount(3);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await visit(page, "binero");
  await expect.poll(() => binero(page)).toEqual(["01..", "1.1.", ".0..", "..00"]);
  await button(page, "Redo").click();
  await expect(counter(page, "Empty")).toHaveText("8");
  await bringBack(page, "4×4 · easy · no. 1");
  await expect(subtitle(page)).toContainText("no. 1");
  await button(page, "New").click();
  await expect(button(page, "Number 1, solved")).toBeVisible();
  await visit(page, "maze");
  await expect(counter(page, "Hits")).toHaveText("1");
  await expect(page.locator("[aria-current]")).toHaveText("you, wall on the right");
  await visit(page, "cheese");
  await expect(counter(page, "Cheese")).toHaveText("1");
  await walk(page, "dds");
  await expect(counter(page, "Best")).toHaveText("3");
  await visit(page, "editor");
  await expect(page.locator(".cell").first()).toHaveAccessibleName(/wall on the right/);
  await expect(page.locator(".notice")).toHaveCount(0);
  await visit(page, "maze/3/easy/1");
  await exploreMaze(page, "flood");
  await expect(note(page)).toContainText("second try");
});

test.describe("a browser with every key of 1.0", () => {
  test.beforeEach(({ page }) => reloadWith(page, fixture("storage-1.0.json")));

  test("goes on with its three games, its settings and its records", async ({ page }) => {
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(page.locator("html")).toHaveClass("projector");
    await expect(page.locator(".notice")).toHaveCount(0);
    await visit(page, "maze");
    await expect(said(page)).toHaveText("You are at 1,6. 2 hits.");
    await expect(button(page, "Chalk")).toHaveAttribute("aria-pressed", "true");
    await visit(page, "cheese");
    await expect(said(page)).toHaveText("Row 2, column 3. Score: 1.");
    await visit(page, "binero");
    expect((await binero(page))[0]).toBe("11001...");
    await expect(button(page, "Redo")).toBeEnabled();
    await expect(button(page, "Return to the bookmark")).toBeEnabled();
    await button(page, "New").click();
    await page.getByLabel("Size").selectOption("4");
    await expect(page.getByRole("button", { name: /solved/ })).toHaveText(["1", "2"]);
    await expect(page.getByRole("dialog")).toContainText("Your best: 0:01. Best with help: 0:01.");
  });

  test("lists each thing once, even after a reload, and brings the earlier games back", async ({
    page,
  }) => {
    await page.reload();
    // Four Binero, three mazes, three hunts, a drawing and two lessons.
    await expect(await recent(page)).toHaveCount(13);
    await page.keyboard.press("Escape");
    await bringBack(page, "Binero · 6×6");
    await expect
      .poll(() => binero(page))
      .toEqual(["10100.", ".1.00.", "0.0...", "1....1", "...01.", ".0...0"]);
    await bringBack(page, "5×5 · stars · hard · no. 2");
    await expect(said(page)).toHaveText("You are at 4,4. 23 stars left, 3 hits.");
    await bringBack(page, "Cheese hunt · 6×6");
    await expect(said(page)).toHaveText("Row 2, column 2. Score: 1.");
    await bringBack(page, "4×4 · easy · no. 2");
    await expect(note(page)).toContainText("with help: 1 hint");
  });

  test("has its drawing, its lessons and what was set aside", async ({ page }) => {
    await visit(page, "editor");
    await expect(page.locator(".cell").nth(7)).toHaveAccessibleName(
      "1,1, wall on the left, wall above",
    );
    await expect(page.locator(".cell").nth(8)).toHaveAccessibleName("2,1, start");
    await visit(page, "lesson");
    await expect(page.locator("td.filled b")).toHaveText(["0", "2", "2"]);
    await expect(page.getByLabel("C(1,0) =")).toBeVisible();
    await visit(page, "lesson/C1-783QMH8JMJXNNYAJPF5C2H");
    await expect(page.locator("td.walked b")).toHaveText(["15", "16"]);
    await button(page, "Settings").click();
    const { text } = await downloaded(page, () => button(page, "Data set aside, no. 1").click());
    expect(text).toBe("{damaged");
  });
});

test("one damaged earlier game of 1.0 is set aside alone", async ({ page }) => {
  const { games } = JSON.parse(fixture("storage-1.0.json")["marelle.earlier.binero"]);
  games.splice(1, 0, { save: 7 });
  await reloadWith(page, { "marelle.earlier.binero": JSON.stringify({ version: 1, games }) });
  await expect(page.locator(".notice")).toContainText("damaged");
  await expect(await recent(page)).toHaveText([/6×6/, /no\. 2/, /no\. 1/]);
});

test("a full browser keeps the entries of 1.0 until there is room to move them", async ({
  page,
}) => {
  await visit(page);
  await page.evaluate(
    (entries) => Object.assign(localStorage, entries),
    fixture("storage-1.0.json"),
  );
  await page.evaluate(fillStorage);
  await page.reload();
  await expect(page.locator(".notice")).toContainText("will not let Marelle save");
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await page.reload();
  await expect(await recent(page)).toHaveCount(13);
});

const ROUTES = {
  "B1-38WPC8EP084MXJ": "BineroStarter grid 1 · 4×4",
  "binero/8/medium/12": "Binero8×8 · medium · no. 12",
  "maze/7/hard/2": "7×7 · stars · hard · no. 2",
  "maze/7/hard/2/exit": "7×7 · exit · hard · no. 2",
  "labyrinthe/7/difficile/3/sortie": "7×7 · exit · hard · no. 3",
  "fromages/6/facile/3": "Cheese hunt6×6 · easy · no. 3",
  binero: "Binero8×8 · medium · no. 12",
  labyrinthe: "7×7 · exit · hard · no. 3",
  cheese: "Cheese hunt6×6 · easy · no. 3",
  "learn/maze": "Hidden-wall mazeHow to play",
  editor: "Maze editor6×6",
  "editor/M1-302FMTAW2FHHST": "Maze editor3×3",
  lesson: "Dynamic programming",
  "lesson/C1-783QMH8JMJXNNYAJPF5C2H": "Dynamic programming",
};

test("every route of 1.0 leads where it did", async ({ page }) => {
  for (const [fragment, title] of Object.entries(ROUTES)) {
    await visit(page, fragment);
    await expect(page.locator(".top-title"), fragment).toContainText(title);
  }
  await expect(page.locator(".lesson-table tbody td")).toHaveCount(12);
});
