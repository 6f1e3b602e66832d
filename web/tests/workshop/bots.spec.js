import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { button } from "../../scripts/drive.mjs";
import { rootFolder } from "../../scripts/paths.mjs";
import { check, openWorkshop, SLOW, write } from "./helpers.js";

const DEPTH = readFileSync(join(rootFolder, "docs/examples/bots/ada.py"), "utf8");

test("a pupil checks a bot, then replays its worst run", async ({ page }) => {
  await openWorkshop(page, "bot-depth");
  await write(
    page,
    'def explore(robot):\n    robot.ecrit(0, 0, "hi")\n    robot.avance("z")\n    print("up")\n    robot.avance("x")\n',
  );
  await check(page, "0 right");
  await button(page, "Replay the worst run").click();
  await expect(page.locator(".told")).toContainText("not 'x'. It stopped at line 5", SLOW);
  await expect(page.locator(".track td", { hasText: "hi" })).toBeVisible();
  await expect(page.locator(".printed")).toHaveText("up");
  await expect(page.locator(".printed")).toBeVisible();
  await expect(page.locator(".unmet .walls")).toHaveCount(0);
  await page.getByLabel("True walls").check();
  await expect(page.locator(".unmet .walls")).toHaveCount(1);

  await write(page, DEPTH);
  await button(page, "Run").click();
  await expect(page.locator(".told")).toContainText("Won with", SLOW);
  await button(page, "Previous step").click();
  await expect(page.locator(".line-current")).toContainText("robot.avance(");
  await button(page, "Beside the explorers").click();
  await page.getByRole("dialog").getByRole("slider").press("End");
  await expect(page.locator(".lane.won")).toHaveCount(4);
  await page.keyboard.press("Escape");
  await check(page, "Well done");
  await expect(page.locator(".results")).toContainText(
    /40 mazes finished with \d+ hits, for a par/,
  );
});
