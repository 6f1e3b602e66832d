import { button } from "../../scripts/drive.mjs";
import { accessibilityFaults, expect, test } from "../helpers.js";
import { check, modelOf, openWorkshop, SLOW, tab, write } from "./helpers.js";

test.use({ viewport: { width: 1366, height: 680 } });

const results = (page) => page.locator(".results");

test("a first success counts nothing else, and waits for the pupil's own tests", async ({
  page,
}) => {
  const right = modelOf("binero-line");
  await openWorkshop(page, "binero-line");
  await write(page, `${right}def ligne_possible(ligne):\n    return True\n`);
  await check(page, "2 right functions out of 3");
  await expect(page.locator(".functions > li").first()).toContainText("ligne_possible");
  await button(page, "Watch this case step by step").click();
  await page.getByRole("slider").press("End", SLOW);
  await expect(page.locator(".returned")).toContainText("True");

  await write(page, right);
  await check(page, "Well done");
  await expect(results(page)).not.toContainText(/docstring|assertion|bug|Comments/);
  await button(page, "Watch my code").click();
  await expect(page.getByText("Your code has changed")).toHaveCount(0);
  await page.getByRole("slider").press("End", SLOW);
  await expect(page.locator(".returned")).toContainText("False");

  await tab(page, "tests.py");
  await write(page, 'from ligne import *\n\nassert compte(["1"], "1") == 7\n');
  await page.getByRole("tab", { name: "ligne.py" }).click();
  await check(page, "1 of your assertions fails");
  await expect(page.locator(".functions > li").first()).toHaveClass("own-tests");
  await button(page, "tests.py, line 3").click();
  await expect(page.locator(".line-faulty")).toContainText("== 7");
});

test("where the tests are the exercise, they are what is judged", async ({ page }) => {
  await openWorkshop(page, "cheese-test");
  await check(page, /Your tests catch \d bugs? out of 7/);
  await expect(page.locator("[data-function]")).toHaveCount(0);
});

test("a wrong dialogue shows its first wrong line, and is replayed up to it", async ({ page }) => {
  await openWorkshop(page, "maze-exit");
  const wrong = modelOf("maze-exit").replace(
    "        affichage(grille, chocs)",
    "        affichage(grille, chocs if taille < 3 else 2 * chocs)",
  );
  await write(page, wrong);
  await check(page, "3 right functions out of 4");
  await expect(page.locator(".passage mark")).toContainText("Nombre de murs touchés : 2");
  await expect(page.locator(".passage mark")).toBeInViewport({ ratio: 0.9 });
  expect((await results(page).innerText()).length).toBeLessThan(1500);
  expect(await accessibilityFaults(page)).toEqual([]);
  const lines = await page.locator(".passage pre > :not(mark ~ *, mark)").allTextContents();

  await button(page, "Watch this case step by step").click();
  // The same maze is drawn, since the random numbers are back where they were.
  await expect(page.locator(".screen-so-far pre")).toContainText(
    `${lines.join(" ")} Nombre de murs touchés : 2`,
    SLOW,
  );
  await expect(page.locator(".line-current")).toContainText("Nombre de murs");
  expect(await accessibilityFaults(page)).toEqual([]);
});
