import { button, cell, fillBinero, marelle, stored, visit } from "../../../scripts/drive.mjs";
import {
  accessibilityFaults,
  counter,
  expect,
  note,
  openText,
  subtitle,
  test,
} from "../../helpers.js";

const TYPED = ". . 1=.\n\n. . 0 1\n    x\n1 0 . .\n\n0=. . .";

test("a numbered puzzle with signs is chosen, kept, won and recorded apart", async ({ page }) => {
  await visit(page);
  await button(page, "Choose…").first().click();
  await page.getByRole("radio", { name: "hard" }).check();
  await page.getByRole("radio", { name: "Signs" }).check();
  await expect(page.getByRole("radio", { name: "hard" })).toBeDisabled();
  await expect(page.getByRole("radio", { name: "medium" })).toBeChecked();
  await page.locator(".library button").nth(1).click();
  await expect(subtitle(page)).toHaveText("6×6 · signs · medium · no. 2");
  await page.reload();
  const [{ signs }] = marelle(
    "binero generate --signs --size 6 --level medium --number 2".split(" "),
  );
  await expect(page.locator("main .sign")).toHaveCount(signs.length);
  await expect(note(page)).toContainText("Equal digits across =");
  await fillBinero(page);
  await expect(note(page)).toContainText("Solved!");
  expect(Object.keys((await stored(page, "records")).categories)).toEqual([
    "binero/6x6/medium/signs",
  ]);
  await page.locator(".tools:not(.settling)").waitFor();
  await button(page, "Next puzzle").click();
  await expect(subtitle(page)).toHaveText("6×6 · signs · medium · no. 3");
  await visit(page, "binero/8/facile/4/signes");
  await expect(subtitle(page)).toHaveText("8×8 · signs · easy · no. 4");
});

test("typed signs are spoken, and Check marks the one that is broken", async ({ page }) => {
  await visit(page);
  await openText(page, TYPED, { game: "Binero", warning: "no solution" });
  await expect(cell(page, "C2")).toHaveAccessibleName("C2, 0, clue, different from C3");
  await cell(page, "D1").click();
  await button(page, "Check").click();
  await expect(page.locator(".sign.broken")).toHaveAttribute("transform", "translate(300 50)");
  await expect(cell(page, "D1")).toHaveAccessibleName(/equal to C1 \(sign broken\)/);
  await expect(note(page)).toContainText("C1 and D1 differ");
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("signs have a tutorial of their own, whose hints light the sign", async ({ page }) => {
  await visit(page, "binero/6/easy/1/signs");
  await button(note(page), "How to play").click();
  await expect(counter(page, "Empty")).toHaveText("8");
  await expect(note(page).getByRole("heading")).toContainText("across =");
  await expect(page.locator(".sign.lit")).toHaveCount(1);
  await button(page, "Skip").click();
  await expect(subtitle(page)).toHaveText("6×6 · signs · easy · no. 1");
  await expect(button(page, "How to play")).toHaveCount(0);
});
