// A beginner's first steps and usual slips, and a teacher's first board.

import { button } from "../../scripts/drive.mjs";
import { expect, test } from "../helpers.js";
import { check, fileInput, modelOf, openWorkshop, SLOW, tab, upload, write } from "./helpers.js";

test("a first success counts no test, and an endless recursion shows its stack", async ({
  page,
}) => {
  await openWorkshop(page, "cheese-score");
  await write(page, modelOf("cheese-score"));
  await check(page, "Well done");
  await expect(page.locator(".results")).not.toContainText(/assertion|bugs/i);

  await write(page, "def down(n):\n    return down(n - 1)\n");
  await tab(page, "Step by step");
  await page.locator(".call-form input").fill("down(3)");
  await page.keyboard.press("Enter");
  const calls = page.locator(".call-stack code");
  await expect(calls).toHaveText(["down(3)"], SLOW);
  const slider = page.locator("#side").getByRole("slider");
  await slider.fill("4");
  await expect(calls).toHaveText(["down(1)", "down(2)", "down(3)"]);
  await slider.press("End");
  await expect(page.locator(".told")).toContainText("RecursionError");
});

test("a board keeps the lines between its cells on paper", async ({ page }) => {
  await openWorkshop(page, "binero-line");
  await button(page, "Print the statement").click();
  const cell = page.frameLocator(".print-frame").locator(".grid tbody td");
  await expect(cell.first()).toHaveCSS("border-right-style", "solid");
});

test("the blank page shows the program, and not a module that it imports", async ({ page }) => {
  await openWorkshop(page, "python");
  await fileInput(page).setInputFiles([
    upload("a.py", "import b, math\n"),
    upload("b.py", "x = 1\n"),
    upload("game.py", "from a import b\n"),
  ]);
  await expect(page.getByRole("tab", { selected: true })).toHaveText("game.py");
});

test("the check of an exercise names a board that cannot be drawn", async ({ page }) => {
  await openWorkshop(page, "teacher/adapt/cheese-score");
  await tab(page, "statement.md");
  const board = (cell) => `\`\`\`cheese\n[[0, 1], [1, 0]]\ncells = [${cell}]\n\`\`\`\n`;
  await page.locator(".cm-content").press("Control+a");
  await page.keyboard.insertText(`# Mine\n\n${board("(1, 1)")}\n${board("(0, 0)")}`);
  await button(page, "Check the exercise").click();
  await expect(page.locator(".checked")).toContainText("needs mending", SLOW);
  await expect(page.locator(".checked .verdict")).toHaveText([
    /Statement: board 2 cannot be drawn\. Line 2: \(0, 0\)/,
  ]);
});
