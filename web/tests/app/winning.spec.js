import { button, exploreMaze, fillBinero, visit, walk } from "../../scripts/drive.mjs";
import { expect, note, openText, test } from "../helpers.js";

const medal = (page) => note(page).locator(".medal");

/** Runs in the page: the share of the celebration's pieces that show after `ms`. */
function celebrationAt(ms) {
  const celebration = document.querySelector(".celebration");
  const animations = celebration.getAnimations({ subtree: true });
  for (const animation of animations) {
    animation.currentTime = ms;
  }
  const pieces = [...celebration.querySelectorAll("rect, .drawing")];
  return pieces.filter((piece) => getComputedStyle(piece).opacity > 0).length / pieces.length;
}

/** Holds the celebration still, so that a slow machine cannot miss it. */
function holdStill(page) {
  return page.addStyleTag({
    content: ".celebration * { animation-play-state: paused !important }",
  });
}

test("each game celebrates a win, briefly and once, but not a lost hunt", async ({ page }) => {
  const expectCelebration = async (title) => {
    await expect(note(page).getByRole("heading")).toContainText(title);
    await expect(medal(page)).toBeVisible();
    expect(await page.evaluate(celebrationAt, 600)).toBe(1);
    expect(await page.evaluate(celebrationAt, 2000)).toBe(0);
  };
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await visit(page);
  await holdStill(page);
  await openText(page, ".F..\n....\nFFF.", { game: "Cheese" });
  await walk(page, "dddss");
  await expect(note(page)).toContainText("There was a better path");
  await expect(page.locator(".celebration")).toHaveCount(0);
  await expect(medal(page)).toBeHidden();
  await button(page, "Try again").click();
  await walk(page, "ssddd");
  await expectCelebration("A perfect path!");

  await visit(page, "maze/7/hard/2/exit");
  await page.locator(".mode-exit").waitFor();
  await exploreMaze(page, "depth");
  await expectCelebration("You found the exit!");

  await visit(page, "binero/4/easy/1");
  await page.locator("main .cell").first().waitFor();
  await fillBinero(page);
  await expectCelebration("Solved!");
  await page.reload();
  await expect(medal(page)).toBeVisible();
  await expect(page.locator(".celebration")).toHaveCount(0);
});

test("with reduced motion, a win has its medal and nothing moves", async ({ page }) => {
  await visit(page, "binero/4/easy/1");
  await holdStill(page);
  await fillBinero(page);
  await expect(medal(page)).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await page.evaluate(celebrationAt, 600)).toBe(0);
});
