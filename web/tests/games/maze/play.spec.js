import { button, exploreMaze, visit, walk } from "../../../scripts/drive.mjs";
import { counter, expect, note, openText, said, subtitle, test } from "../../helpers.js";

// Three cells by two. The only inner wall is between 1,0 and 2,0.
const MAZE = JSON.stringify({
  walls: [
    ["1010", "0110", "1110"],
    ["1001", "0001", "0101"],
  ],
  start: [0, 0],
  exit: [2, 0],
});

async function maze(page, mode) {
  await visit(page);
  await openText(page, MAZE, { game: "Maze", choose: mode });
}

test("stars: walls stay hidden without chalk, and all show at the end", async ({ page }) => {
  await maze(page, "Stars");
  await walk(page, "dd");
  await expect(counter(page, "Hits")).toHaveText("1");
  await expect(said(page)).toHaveText("You are at 1,0. 4 stars left, 1 hit.");
  await expect(page.getByRole("table")).not.toContainText("wall");
  await button(page, "Chalk").click();
  await expect(page.locator("[aria-current]")).toHaveText("you, wall on the right");
  await walk(page, "qsddzzz");
  await expect(note(page)).toContainText(/Every star!.*with help: chalk/);
  await expect(counter(page, "Hits")).toHaveText("1");
  await expect(counter(page, "Par")).toHaveText(/^\d+$/);
  await expect(page.locator(".hit")).toHaveCount(1);
  await button(page, "Explorers").click();
  await expect(page.locator("figcaption")).toHaveText([/5\/5 stars/, /0\/5 stars/]);
  await expect(page.locator("dialog .star")).toHaveCount(5);
});

test("exit: a hit sends back, one button walks there again, and the buttons win", async ({
  page,
}) => {
  await maze(page, "Exit");
  await button(page, "Right").click({ clickCount: 2 });
  await expect(said(page)).toHaveText("You are at 0,0. 1 hit.");
  await button(page, "Walk back there").click();
  await expect(said(page)).toHaveText("You are at 1,0. 1 hit.");
  for (const name of ["Down", "Right", "Up"]) {
    await button(page, name).click();
  }
  await expect(note(page)).toContainText("You found the exit!");
  await button(page, "Explorers").click();
  await button(page, "Next step").click();
  await expect(page.locator("figcaption")).toHaveText([/1 hit, 6 moves/, /, 1 move$/]);
});

test("keys count by their place, and one that is held moves once", async ({ page }) => {
  await maze(page, "Stars");
  const press = (key, code, repeat = false) =>
    page.locator("body").dispatchEvent("keydown", { key, code, repeat });
  await press("s", "KeyS");
  await press("d", "KeyD");
  await press("d", "KeyD", true);
  await press("z", "KeyW");
  await expect(said(page)).toHaveText("You are at 1,0. 2 stars left, 0 hits.");
  await press("q", "KeyA");
  await expect(said(page)).toContainText("0,0");
  await page.keyboard.type("sdwa");
  await page.keyboard.type("s");
  await expect(said(page)).toHaveText("You are at 0,1. 2 stars left, 0 hits.");
});

test("a burst of keys is all played", async ({ page }) => {
  await maze(page, "Stars");
  await page.evaluate(() => {
    for (const key of ["ArrowDown", ...Array(100).fill("ArrowLeft")]) {
      dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
  });
  await expect(said(page)).toHaveText("You are at 0,1. 4 stars left, 100 hits.");
  await expect(note(page)).toContainText("A wall!");
});

test("the explorer's replay is the run that gave par", async ({ page }) => {
  await visit(page, "maze/6/medium/18/exit");
  await exploreMaze(page, "depth");
  await expect(counter(page, "Par")).toHaveText("7");
  await button(page, "Explorers").click();
  await page.getByRole("slider").press("End");
  await expect(page.locator("figcaption").last()).toContainText("7 hits");
});

test("a generated maze is won, with its animations on", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await visit(page, "maze");
  await button(page, "Skip").click();
  await expect(subtitle(page)).toHaveText("4×4 · stars · easy · no. 1");
  await exploreMaze(page, "flood");
  await expect(note(page)).toContainText("Every star!");
});

test("the cheese tutorial's nearest cheese is a trap, and the maze's shows both modes", async ({
  page,
}) => {
  await visit(page, "cheese");
  await walk(page, "dsssdd");
  await expect(note(page)).toContainText("often a trap");
  await visit(page, "learn/maze");
  await expect(note(page)).toContainText("Collect every star");
  await walk(page, "dsqddz");
  await button(page, "Continue").click();
  await expect(note(page)).toContainText("Reach the flag");
  await walk(page, "sddz");
  await button(page, "Play for real").click();
  await expect(subtitle(page)).toContainText("no. 1");
});

test("a puzzle whose answer was seen, at its end or in the lesson, is a second try", async ({
  page,
}) => {
  for (const [mode, help] of [
    ["exit", "without help"],
    ["stars", "second try"],
  ]) {
    await visit(page, `maze/3/easy/1/${mode}`);
    await page.locator(`.play:not(.finished) .mode-${mode}`).waitFor();
    await exploreMaze(page, "flood");
    await expect(note(page)).toContainText(help);
  }
  await visit(page, "lesson");
  await button(page, "Play this grid").click();
  await page.locator(".hunt").waitFor();
  await walk(page, "ddddssss");
  await expect(note(page)).toContainText("second try");
});
