import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { button } from "../../scripts/drive.mjs";
import { rootFolder } from "../../scripts/paths.mjs";
import { expect, test } from "../helpers.js";
import { check, fileInput, openWorkshop, SLOW, sourceOf, tab, upload, write } from "./helpers.js";

const STARTER = readFileSync(join(rootFolder, "data/exercises/binero/interfaceTk.py"), "utf8");
const wired = (test) =>
  STARTER.replace(/^.* # fr\n/gm, "").replace(
    '"This button is not wired up yet."',
    `"Won" if ${test}(grille) else "Lost"`,
  );

test("there is no Well done until the window works", async ({ page }) => {
  await openWorkshop(page, "binero");
  await write(page, sourceOf("binero", "right"));
  await check(page, "Now for the window");
  const row = page.locator("[data-window]");
  await expect(row).toHaveAttribute("data-window", "missing");

  await tab(page, "interfaceTk.py");
  await write(page, wired("not binero.verifie_grille"));
  await button(page, "Check").click();
  await expect(row).toContainText("On a winning game, it shows “Lost”.", SLOW);
  await expect(page.locator("#side h2")).toContainText("Now for the window");
  await write(page, wired("binero.verifie_grille"));
  await check(page, "Well done");
});

test("a teacher plays a pupil's window in one click", async ({ page }) => {
  await openWorkshop(page, "binero/teacher");
  const files = {
    "projet/binero_ana.py": strToU8(sourceOf("binero", "right")),
    "projet/interfaceTk.py": strToU8(wired("binero.verifie_grille")),
  };
  await fileInput(page).setInputFiles(upload("Ana.zip", zipSync(files)));
  await page.getByRole("link", { name: "Ana" }).click();
  await expect(page.locator("[data-window=works]")).toBeVisible(SLOW);
  await button(page, "Play").click();
  const window = page.getByRole("dialog").locator(".tk-window");
  await window.getByRole("button", { name: "Check" }).click(SLOW);
  await expect(window).toContainText("Lost");
});
