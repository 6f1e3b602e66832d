import { button, visit } from "../../scripts/drive.mjs";
import { accessibilityFaults, expect, test } from "../helpers.js";

test("a preview shows what was assumed, and follows the controls that settle it", async ({
  page,
}) => {
  await visit(page);
  await button(page, "Open a code or a file").click();
  await page.getByRole("textbox").fill("*******\n*E*  S*\n* * ***\n*     *\n*******");
  await page.getByRole("radio", { name: "Maze", exact: true }).check();
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("walls are “*”, the start is “S”");
  await expect(page.getByRole("alert")).toContainText("under “The drawing's symbols”");
  await expect(page.getByRole("dialog")).not.toContainText("--");
  const start = page.getByRole("img", { name: "5 by 7" }).locator(".start");
  await expect(start).toHaveAttribute("cx", "550");
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByLabel("Start", { exact: true }).fill("D");
  await expect(page.getByRole("alert")).toContainText("has no “D”");
  await page.getByLabel("Start", { exact: true }).fill("E");
  await expect(start).toHaveAttribute("cx", "150");
  await button(page, "Open").click();
  await expect(page.locator(".play .start")).toHaveAttribute("cx", "150");
});

test("a fault inside another message names a control, and unfolds it", async ({ page }) => {
  await visit(page);
  await button(page, "Open a code or a file").click();
  await page.getByRole("textbox").fill("0...\n.1..\n.7..\n..11\n\n0...\n.1..\n....\n1..1");
  await page.getByRole("radio", { name: "Binero", exact: true }).check();
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText(/passed over.*under “Symbols for 0 and 1”/);
  await expect(page.getByLabel("Symbols for 0 and 1")).toBeVisible();
  await expect(page.getByRole("dialog")).not.toContainText("--");
});

test("the form for sheets shows every name that it read", async ({ page }) => {
  await visit(page);
  await button(page, "Print worksheets").click();
  await page.getByText("Different puzzles for each pupil").click();
  await page.getByLabel("Names").fill("Last,First\nMartin,Zoé\nBrun,Léa\nRoy,Noé");
  const pupils = page.getByRole("list", { name: "Pupils read" }).getByRole("listitem");
  await expect(pupils).toHaveText(["Martin Zoé", "Brun Léa", "Roy Noé"]);
  await expect(page.getByText("3 names were read, from Martin Zoé to Roy Noé.")).toBeVisible();
});
