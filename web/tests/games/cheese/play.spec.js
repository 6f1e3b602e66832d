import { button, held, marelle, visit, walk } from "../../../scripts/drive.mjs";
import { counter, expect, note, openText, said, subtitle, swipe, test } from "../../helpers.js";

const TRAP = ".F..\n....\nFFF.";

async function cheese(page) {
  await visit(page);
  await openText(page, TRAP, { game: "Cheese" });
}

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
  const code = JSON.parse((await held(page, "game.cheese")).save).puzzle;
  await button(page, "The lesson").click();
  await expect(page).toHaveURL(new RegExp(`#lesson/${code}$`));
});

test("a cheese on the last cell leaves the hole in sight", async ({ page }) => {
  await visit(page);
  await openText(page, "..\n.F", { game: "Cheese" });
  const [cheese, eyes] = await Promise.all(
    [".cheese-side", ".peek"].map((part) => page.locator(part).boundingBox()),
  );
  expect(cheese.y + cheese.height).toBeLessThan(eyes.y);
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
    // Only the page's clock has run, so the browser would count a third tap in a row.
    await note(page).tap();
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
});
