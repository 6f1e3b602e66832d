import { accessibilityFaults, expect, test } from "../helpers.js";
import { check, fileInput, openWorkshop, workFile, write } from "./helpers.js";

test.use({ viewport: { width: 1366, height: 680 } });

const step = (page) => page.locator(".next-step a");
const SCORE =
  "def score(grille, chemin):\n    return sum(grille[i - 1][j - 1] for i, j in chemin)\n";

test("the course has one next step, which a success follows too", async ({ page }) => {
  await openWorkshop(page);
  await expect(page.locator(".cover")).toHaveCount(3);
  await expect(page.getByRole("link", { name: "Teacher" })).toBeInViewport();
  expect(await accessibilityFaults(page)).toEqual([]);
  const listed = new Set();
  for (const [level, first] of [
    ["Terminale", "#maze-graph"],
    ["Première", "#cheese-score"],
  ]) {
    await page.getByLabel(level).check();
    await expect(step(page)).toHaveAttribute("href", first);
    for (const link of await page.locator(".chapter a").all()) {
      listed.add(await link.getAttribute("href"));
    }
  }
  await step(page).click();
  await write(page, SCORE);
  await check(page, "Well done");
  const next = page.getByRole("link", { name: "Next exercise" });
  await expect(next).toHaveAttribute("href", "#binero-line");
  await page.getByRole("link", { name: "All the exercises" }).click();
  await expect(step(page)).toHaveAttribute("href", "#binero-line");
  await expect(page.locator(".ahead")).toContainText("1 done out of 11");

  // No exercise is left off both paths.
  await page.getByRole("link", { name: "Teacher" }).click();
  await expect(page.locator(".offered a")).toHaveCount(listed.size);
});

test("work from another computer brings its level, and is the next step", async ({ page }) => {
  await openWorkshop(page);
  await fileInput(page).setInputFiles(workFile("Ana Roy", { "maze-loop": "# begun" }));
  await expect(page.getByLabel("Terminale")).toBeChecked();
  await expect(step(page)).toHaveText("Continue");
  await expect(step(page)).toHaveAttribute("href", "#maze-loop");
  await expect(page.locator("a.begun")).toBeVisible();
});
