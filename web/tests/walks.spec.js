import { button, exploreMaze, marelle, stored, visit, walk } from "../scripts/drive.mjs";
import { counter, downloaded, expect, note, openText, subtitle, test } from "./helpers.js";

// Three cells by two. The only inner wall is between 1,0 and 2,0.
const MAZE = JSON.stringify({
  walls: [
    ["1010", "0110", "1110"],
    ["1001", "0001", "0101"],
  ],
  start: [0, 0],
  exit: [2, 0],
});
const TRAP = ".F..\n....\nFFF.";

async function maze(page, mode) {
  await visit(page);
  await openText(page, MAZE, { game: "Maze", choose: mode });
}

async function cheese(page) {
  await visit(page);
  await openText(page, TRAP, { game: "Cheese" });
}

function said(page) {
  return page.locator("main > .unseen");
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

test("keys that come faster than the engine answers are all played", async ({ page }) => {
  await maze(page, "Stars");
  await page.evaluate(() => {
    for (let count = 0; count < 100; count += 1) {
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp" }));
    }
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
  });
  await expect(said(page)).toHaveText("You are at 0,1. 4 stars left, 100 hits.");
  await expect(note(page)).toContainText("A wall!");
});

test("a generated maze is won, with its animations on", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await visit(page, "maze");
  await button(page, "Skip").click();
  await expect(subtitle(page)).toHaveText("4×4 · stars · easy · no. 1");
  await exploreMaze(page, "flood");
  await expect(note(page)).toContainText("Every star!");
});

test("cheese: the trap is explained, and a second try is perfect", async ({ page }) => {
  await cheese(page);
  await walk(page, "dq");
  await expect(counter(page, "Cheese")).toHaveText("1");
  await expect(page.locator(".note.wrong")).toBeVisible();
  await walk(page, "ddss");
  await expect(note(page)).toContainText("There was a better path");
  await expect(counter(page, "Best")).toHaveText("3");
  await expect(page.getByRole("table").locator("td", { hasText: "best path" })).toHaveCount(6);
  await button(page, "Try again").click();
  await walk(page, "ssddd");
  await expect(note(page)).toContainText(/A perfect path!.*second try/);
  const { code } = await stored(page, "game.cheese");
  await button(page, "The lesson").click();
  await expect(page).toHaveURL(new RegExp(`#lesson/${code}$`));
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

/** Drags a finger on the board, between two heights within its frame. */
async function swipe(page, from, to) {
  const device = await page.context().newCDPSession(page);
  const { x, y } = await page.locator(".frame-view").boundingBox();
  for (const [type, down] of [
    ["touchStart", from],
    ["touchMove", (from + to) / 2],
    ["touchMove", to],
    ["touchEnd"],
  ]) {
    const touchPoints = down ? [{ x: x + 200, y: y + down }] : [];
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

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

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a swipe or a tap on the next cell is one step", async ({ page }) => {
    await cheese(page);
    await swipe(page, 40, 200);
    await expect(said(page)).toHaveText("Row 2, column 1. Score: 0.");
    await page.locator("tbody td").nth(8).tap();
    await button(page, "Right").tap();
    await expect(said(page)).toHaveText("Row 3, column 2. Score: 2.");
  });

  test("one tap too many does not skip the review", async ({ page }) => {
    await page.clock.install();
    await visit(page, "cheese/6/easy/1");
    await walk(page, "sssssdddd");
    const { x, y } = await button(page, "Right").boundingBox();
    const tap = () => page.touchscreen.tap(x + 80, y + 20);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await tap();
    await page.locator(".finished").waitFor();
    await tap();
    await page.clock.runFor(1000);
    await page.locator(".tools:not(.settling)").waitFor();
    await expect(subtitle(page)).toContainText("no. 1");
    await tap();
    await expect(subtitle(page)).toContainText("no. 2");
  });

  test("a large grid opens whole, and a finger scrolls it once it is zoomed", async ({ page }) => {
    await visit(page, marelle(["cheese", "generate", "--size", "20", "--seed", "1"])[0].code);
    const frame = page.locator(".frame-view");
    await expect(page.locator("tbody td").last()).toBeInViewport();
    await button(page, "Zoom in").click({ clickCount: 3 });
    await expect(frame).toHaveAttribute("data-beyond", "bottom right");
    await swipe(page, 200, 60);
    await expect(frame).toHaveAttribute("data-beyond", /top/);
    await expect(note(page)).toContainText("Lead Rémy");
  });

  test("a drag along the editor's lines builds walls, in one undo, or removes them", async ({
    page,
  }) => {
    await visit(page, "editor");
    const walled = page.locator('.cell[aria-label*="wall on the left"]');
    await expect(walled).toHaveCount(6);
    for (const [to, count] of [
      [180, 9],
      [125, 7],
    ]) {
      await swipe(page, 22, to);
      await expect(walled).toHaveCount(count);
    }
    await button(page, "Undo").click();
    await expect(walled).toHaveCount(9);
  });

  test("a tap cycles a Binero cell", async ({ page }) => {
    await visit(page, "binero/4/easy/1");
    const free = page.locator(".cell:not([aria-disabled])").first();
    for (const digit of ["0", "1", ""]) {
      await free.tap();
      await expect(free).toHaveText(digit);
    }
  });
});

test("the editor builds walls by mouse and keys, keeps them, exports and plays", async ({
  page,
}) => {
  await visit(page, "editor");
  const corner = page.locator(".cell").last();
  const { height } = await corner.boundingBox();
  await corner.click({ position: { x: 3, y: height / 2 } });
  await page.keyboard.press("Shift+ArrowUp");
  await expect(corner).toHaveAccessibleName(/out of reach/);
  await expect(button(page, "Play")).toBeDisabled();
  await button(page, "Undo").click();
  await expect(corner).not.toHaveAccessibleName(/out of reach/);
  await button(page, "Start").click();
  await page.locator(".cell").nth(34).click();
  await expect(page.locator(".cell").nth(34)).toHaveAccessibleName(/start/);
  await page.reload();
  await button(page, "Export").click();
  const { path } = await downloaded(page, () => button(page, "Micromouse drawing").click());
  expect(marelle(["maze", "solve", path])).toMatchObject([{ start: [4, 5], shortest: 3 }]);
  await button(page, "Play").click();
  await expect(said(page)).toContainText("4,5");
  await walk(page, "dzds");
  await expect(note(page)).toContainText("You found the exit!");
  await expect(counter(page, "Hits")).toHaveText("1");
});

test("a drag from outside the editor's board does not resume the last stroke", async ({ page }) => {
  await visit(page, "editor");
  const walls = async () => (await stored(page, "editor"))?.draft.walls;
  const { x, y, width } = await page.locator(".cell").nth(7).boundingBox();
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await page.mouse.up();
  };
  await drag([x, y], [x + width, y]);
  await expect.poll(async () => (await walls())?.[1][1]).toBe("0010");
  const help = await note(page).boundingBox();
  await drag([help.x + 20, help.y + 20], [x + 3 * width, y + 3 * width]);
  await drag([x, y + width], [x + width, y + width]);
  await expect.poll(async () => (await walls())[1][1]).toBe("0011");
  expect((await walls())[3][3]).toBe("0000");
  expect((await walls()).flat().join("").replaceAll("0", "")).toHaveLength(24 + 4);
});
