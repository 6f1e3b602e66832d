import { button, exploreMaze, held, marelle, paste, visit, walk } from "../../../scripts/drive.mjs";
import {
  bringBack,
  counter,
  downloaded,
  expect,
  menu,
  note,
  said,
  subtitle,
  swipe,
  test,
} from "../../helpers.js";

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
  const walls = async () => (await held(page, "maze.drawing"))?.walls;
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

const walled = (page) => page.locator('.cell[aria-label*="wall on the left"]');

async function drawWall(page) {
  await visit(page, "editor");
  await page.locator(".cell").nth(7).focus();
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(walled(page)).toHaveCount(7);
}

test("a drawing outlives a won maze, a blank one and a pasted one", async ({ page }) => {
  await drawWall(page);
  await visit(page, "maze/3/easy/1");
  await exploreMaze(page, "flood");
  await menu(page, "Maze editor");
  await expect(subtitle(page)).toHaveText("3×3");
  await button(page, "Bring back").click();
  await expect(walled(page)).toHaveCount(7);
  await button(page, "Blank maze").click();
  await button(page, "Create").click();
  await paste(page, "#maze/5/easy/1");
  await expect(page.locator(".top-title")).toHaveText("Maze editor5×5");
  await page.reload();
  await bringBack(page, "6×6 1 inner wall");
  await expect(walled(page)).toHaveCount(7);
});

test("redo follows undo, and an export says what its format loses", async ({ page }) => {
  await drawWall(page);
  await page.getByRole("radio", { name: "Stars" }).check();
  await page.keyboard.press("Control+z");
  await button(page, "Undo").click();
  await expect(walled(page)).toHaveCount(6);
  await button(page, "Redo").click();
  await expect(walled(page)).toHaveCount(7);
  await button(page, "Export").click();
  await expect(
    page.locator("dialog .field", { hasText: "numbers" }).locator("small"),
  ).toContainText("start");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a finger scrolls a zoomed editor, and draws nothing", async ({ page }) => {
    await visit(page, "editor");
    await button(page, "Blank maze").click();
    await page.getByLabel("Rows").selectOption("30");
    await button(page, "Create").click();
    await swipe(page, 250, 60, 100);
    await expect(page.locator(".frame-view")).toHaveAttribute("data-beyond", /top/);
    await expect(walled(page)).toHaveCount(30);
  });

  test("a drag along the editor's lines builds walls, in one undo, or removes them", async ({
    page,
  }) => {
    await visit(page, "editor");
    await expect(walled(page)).toHaveCount(6);
    for (const [to, count] of [
      [180, 9],
      [125, 7],
    ]) {
      await swipe(page, 22, to);
      await expect(walled(page)).toHaveCount(count);
    }
    await button(page, "Undo").click();
    await expect(walled(page)).toHaveCount(9);
  });
});
