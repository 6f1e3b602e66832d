import { binero, button, cell, fillBinero, held, stored, visit } from "../../../scripts/drive.mjs";
import {
  accessibilityFaults,
  counter,
  expect,
  menu,
  note,
  openText,
  recent,
  subtitle,
  test,
} from "../../helpers.js";

const STARTER = ["....", "1.1.", ".0..", "..00"];

async function starter(page) {
  await visit(page);
  await button(page, "Choose…").first().click();
  await button(page, "Grid 1").click();
  await expect.poll(() => binero(page)).toEqual(STARTER);
}

test("the mouse wins a numbered puzzle, which is then marked and recorded", async ({ page }) => {
  await visit(page, "binero/4/easy/3");
  await fillBinero(page);
  await expect(note(page)).toContainText(/Solved!.*without help/);
  await expect(note(page)).toContainText(/Library: 1 of 30 solved\.Your best: 0:\d\d/);
  await page.locator(".tools:not(.settling)").waitFor();
  await cell(page, "A1").click({ force: true });
  await page.keyboard.press("Enter");
  await expect(subtitle(page)).toHaveText("4×4 · easy · no. 4");

  await button(page, "Hint").click();
  await page.locator("td.target").waitFor();
  await fillBinero(page);
  await expect(note(page)).toContainText("with help: 1 hint.");
  await button(page, "New").click();
  await expect(page.getByRole("button", { name: /solved/ })).toHaveText(["3", "4"]);
  await expect(page.getByRole("dialog")).toContainText(
    /Your best: 0:\d\d\. Best with help: 0:\d\d/,
  );
  await expect(page.getByRole("radio", { name: "medium" })).toBeDisabled();
});

test("a starter grid keeps its name, and a player's digits are as solid as its clues", async ({
  page,
}) => {
  await starter(page);
  await cell(page, "A1").click();
  await page.reload();
  await expect(subtitle(page)).toHaveText(/^Starter grid 1 · 4×4/);
  const look = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => {
        const style = getComputedStyle(element);
        const isRound = style.backgroundImage.includes("radial");
        return [style.getPropertyValue("--tile"), style.fontWeight, isRound];
      });
  const [tint, weight, isRound] = await look("td.digit-0.clue");
  expect([await look("td.digit-0:not(.clue)"), isRound]).toEqual([[tint, weight, true], false]);
});

test("a cycle of taps is one undo, and clues are locked", async ({ page }) => {
  await starter(page);
  await cell(page, "A2").click({ force: true });
  await cell(page, "A1").click();
  await cell(page, "B1").dblclick();
  await cell(page, "C1").click({ clickCount: 3 });
  await expect.poll(() => binero(page)).toEqual(["01..", ...STARTER.slice(1)]);
  await button(page, "Undo").click();
  await expect.poll(() => binero(page)).toEqual(["0...", ...STARTER.slice(1)]);
  await button(page, "Redo").click();
  await expect(cell(page, "B1")).toHaveText("1");
});

test("the brush writes one digit, and the bookmark takes a guess back", async ({ page }) => {
  await starter(page);
  await button(page, "Write 1").click();
  await cell(page, "B1").click();
  await button(page, "Set a bookmark before a guess").click();
  await expect(note(page)).toContainText("The bookmark is set");
  await cell(page, "C1").click();
  await cell(page, "D1").click();
  await cell(page, "B1").click();
  await expect.poll(async () => (await binero(page))[0]).toBe("..11");
  await button(page, "Return to the bookmark").click();
  await expect.poll(async () => (await binero(page))[0]).toBe(".1..");
});

test("the keyboard alone plays, on QWERTY and AZERTY", async ({ page }) => {
  await starter(page);
  for (const key of [
    "ArrowRight",
    "1",
    "ArrowRight",
    "0",
    "ArrowRight",
    "Space",
    "ArrowRight",
    "1",
  ]) {
    await page.keyboard.press(key);
  }
  await expect.poll(async () => (await binero(page))[0]).toBe("1001");
  await expect(cell(page, "D1")).toBeFocused();
  await page.keyboard.press("Delete");
  await expect(cell(page, "D1")).toHaveText("");
  await page.keyboard.press("Control+z");
  await expect(cell(page, "D1")).toHaveText("1");
  await cell(page, "D1").dispatchEvent("keydown", { key: "à", code: "Digit0" });
  await expect(cell(page, "D1")).toHaveText("0");
  await page.keyboard.press("v");
  await expect(page.locator("td.wrong .cell")).toContainText(["0", "0", "0"]);
  await expect(note(page)).toContainText(/row 1/i);
});

test("a hint first lights its cells, then explains, and leaves the move", async ({ page }) => {
  await starter(page);
  await button(page, "Hint").click();
  await expect(page.locator("td.target")).toHaveCount(1);
  await expect(page.locator("td.reason")).toHaveCount(2);
  const nudge = await note(page).textContent();
  await button(page, "Explain").click();
  await expect(note(page)).not.toHaveText(nudge);
  expect(await binero(page)).toEqual(STARTER);
  expect(JSON.parse((await held(page, "game.binero")).save).help.hints).toBe(1);
});

test("live error marks wait until the cycle is over", async ({ page }) => {
  await page.clock.install();
  await starter(page);
  await button(page, "Menu").click();
  await page.getByRole("checkbox", { name: "Mark errors" }).check();
  await button(page, "Close").click();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await cell(page, "B4").click();
  await expect(cell(page, "B4")).toHaveText("0");
  await page.clock.runFor(300);
  await expect(page.locator("td.wrong")).toHaveCount(0);
  await page.clock.runFor(1000);
  await expect(cell(page, "B4")).toHaveAccessibleName("B4, 0, breaks a rule");
});

test("a rectangle is generated, and its worked solution fills it", async ({ page }) => {
  await visit(page);
  await button(page, "Choose…").first().click();
  await page.getByText("More options").click();
  const columns = page.getByLabel("Columns", { exact: true });
  // Six rows leave only 14 different columns.
  await expect(columns.locator("option")).toHaveText(["4", "6", "8", "10", "12", "14"]);
  await columns.selectOption("8");
  await page.getByRole("radio", { name: "hard" }).check();
  await button(page, "Play a new puzzle").click();
  await expect(subtitle(page)).toHaveText("6×8 · hard");
  await menu(page, "Worked solution");
  await expect(page.locator(".commentary")).toContainText("Its level is hard.");
  await page.getByRole("slider").press("End");
  await expect(page.locator("dialog td:is(.digit-0, .digit-1)")).toHaveCount(48);
  expect(JSON.parse((await held(page, "game.binero")).save).help.hints).toBe(1);
});

test("solutions are counted, and a count without end is cancelled", async ({ page }) => {
  await visit(page);
  await openText(page, "....\n".repeat(4), { game: "Binero", warning: "several" });
  await menu(page, "Worked solution");
  await button(page, "Count the solutions").click();
  await expect(page.locator(".commentary")).toContainText("exactly 72 solutions");

  await visit(page);
  await openText(page, `${".".repeat(14)}\n`.repeat(14), { game: "Binero", warning: "several" });
  await menu(page, "Worked solution");
  await button(page, "Count the solutions").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await button(page, "Close").click();
  await cell(page, "A1").click();
  await expect(counter(page, "Empty")).toHaveText("195");
  await button(page, "Hint").click();
  await expect(page.locator("td.target")).toHaveCount(1);
});

test("the tutorial meets the three rules, then starts a real game", async ({ page }) => {
  await visit(page);
  await button(page, "Play").first().click();
  const rules = new Set();
  await page.locator("td.target").waitFor();
  for (let left = Number(await counter(page, "Empty").textContent()); left > 0; left -= 1) {
    await expect(counter(page, "Empty")).toHaveText(String(left));
    await page.locator("td.target").waitFor();
    rules.add(await note(page).getByRole("heading").textContent());
    const [, digit] = (await note(page).textContent()).match(/shows (\d)/);
    await page.locator("td.target .cell").click({ clickCount: Number(digit) + 1 });
  }
  expect(rules.size).toBe(3);
  await button(page, "Play for real").click();
  await expect(subtitle(page)).toHaveText("6×6 · easy · no. 1");
  expect(await stored(page, "records")).toBeNull();
});

test("the tutorial asks for a second tap, however long the pause", async ({ page }) => {
  await page.clock.install();
  await visit(page, "learn/binero");
  const target = page.locator("td.target .cell");
  await target.waitFor();
  for (let left = 6; !(await note(page).textContent()).includes("shows 1"); left -= 1) {
    await target.click();
    await expect(counter(page, "Empty")).toHaveText(String(left - 1));
    await target.waitFor();
  }
  await target.click();
  await expect(target).toHaveCount(0);
  await page.clock.runFor(5000);
  await expect(note(page)).toContainText(/Tap [A-D]\d once more/);
});

test("a link's game offers the tutorial, which leads back to it", async ({ page }) => {
  await visit(page, "binero/8/medium/12");
  await button(note(page), "How to play").click();
  await button(page, "Skip").click();
  await expect(subtitle(page)).toHaveText("8×8 · medium · no. 12");
  await expect(button(page, "How to play")).toHaveCount(0);
});

test("after starting again, the moves are offered back", async ({ page }) => {
  await starter(page);
  await fillBinero(page, 2);
  await expect(counter(page, "Empty")).toHaveText("9");
  await menu(page, "Start again");
  await button(page, "Bring back").click();
  await expect(counter(page, "Empty")).toHaveText("9");
  await menu(page, "Start again");
  await expect(counter(page, "Empty")).toHaveText("11");
  await page.keyboard.press("Control+z");
  await expect(note(page)).toContainText("Redo (Ctrl+Y) plays them again");
});

test("new moves after starting again do not push out the old ones", async ({ page }) => {
  await starter(page);
  await fillBinero(page, 3);
  await menu(page, "Start again");
  await fillBinero(page, 1);
  await expect(button(page, "Bring back")).toHaveCount(0);
  await expect(await recent(page)).toHaveText([/1 move /, /3 moves/]);
});

test("a puzzle in which a hint was seen is a second try, even if it was left unfinished", async ({
  page,
}) => {
  await visit(page, "binero/4/easy/3");
  await button(page, "Hint").click();
  await page.locator("td.target").waitFor();
  await button(page, "New").click();
  await button(page, "Number 3").click();
  await fillBinero(page);
  await expect(note(page)).toContainText(/with help: second try.*Best with help/);
  await visit(page, "binero/4/easy/3");
  await expect(note(page)).not.toContainText("Solved!");
  await fillBinero(page);
  await expect(note(page)).toContainText("with help: second try");
  await expect(note(page)).not.toContainText("Your best");
});

test("a pause keeps the cursor, and after a reload a digit overwrites nothing", async ({
  page,
}) => {
  await starter(page);
  await cell(page, "A1").dblclick();
  for (const key of ["ArrowRight", "p", "0", "p", "ArrowRight", "0"]) {
    await page.keyboard.press(key);
  }
  await expect.poll(async () => (await binero(page))[0]).toBe("1.0.");
  await page.reload();
  await cell(page, "A1").waitFor();
  await page.keyboard.press("0");
  expect((await binero(page))[0]).toBe("1.0.");
});

test("a full grid that is wrong says so", async ({ page }) => {
  await starter(page);
  for (let left = 11; left > 0; left -= 1) {
    await page.locator("td:not(.digit-0, .digit-1) > .cell").first().click();
  }
  await expect(note(page)).toContainText("The grid is full, but it breaks a rule");
});

test("the tutorial's instruction is true with a brush, and it has the Check button", async ({
  page,
}) => {
  await visit(page, "learn/binero");
  for (let left = 6; left > 0; left -= 1) {
    await expect(counter(page, "Empty")).toHaveText(String(left));
    await page.locator("td.target").waitFor();
    await button(page, "Write 0").click();
    if ((await note(page).textContent()).includes("Choose the 1 button")) {
      await button(page, "Write 1").click();
    }
    await expect(note(page)).toContainText(/Tap [A-D]\d to write [01]\.Check shows/);
    await expect(button(page, "Check")).toBeVisible();
    await page.locator("td.target .cell").click();
  }
  await expect(note(page)).toContainText("Solved!");
});

test("a wrong digit is not framed like a cell to fill", async ({ page }) => {
  await starter(page);
  await cell(page, "B4").click();
  await button(page, "Hint").click();
  await expect(cell(page, "B4")).toHaveAccessibleName("B4, 0, cell to correct");
  await expect(page.locator("td.target")).toHaveCount(0);
});

test("an odd grid says its own rule, and one without a solution says so first", async ({
  page,
}) => {
  await visit(page);
  await openText(page, "111\n...\n...", { game: "Binero", warning: "no solution" });
  await expect(note(page)).toContainText("give or take one");
});

test("a trial's digits are numbered like its sentences, which scroll with a cue", async ({
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await visit(page, "binero/10/expert/1");
  await menu(page, "Worked solution");
  await page.getByRole("slider").fill("48");
  const commentary = page.locator(".commentary");
  await expect(commentary.getByRole("listitem").nth(1)).toContainText("C7 and F7 would be 0");
  await expect(page.getByLabel("F7, empty, would be 0 at step 2")).toBeInViewport();
  await expect(page.getByLabel(/^E7, empty,.*would be 1 at step 1/)).toBeInViewport();
  await expect(page.locator("dialog .frame-view")).toHaveAttribute("data-beyond", "");
  await expect(commentary).toHaveAttribute("data-beyond", "bottom");
  expect(await accessibilityFaults(page)).toEqual([]);
  await commentary.press("End");
  await expect(commentary).toHaveAttribute("data-beyond", "top");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a tap cycles a Binero cell", async ({ page }) => {
    await visit(page, "binero/4/easy/1");
    const free = page.locator(".cell:not([aria-disabled])").first();
    for (const digit of ["0", "1", ""]) {
      await free.tap();
      await expect(free).toHaveText(digit);
    }
  });
});
