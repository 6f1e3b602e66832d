// The page on the files that the command line's own tests mark, with the same expectations.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { rootFolder } from "../../scripts/paths.mjs";
import { expect, test } from "../helpers.js";
import { faultsInTable, fileInput, openWorkshop, pupilsOf, SLOW, upload } from "./helpers.js";

const FILES = { binero: "binero.py", maze: "labyrinthe.py", cheese: "fromage.py" };

test("the workshop gives the command line's verdicts", async ({ page }) => {
  test.slow();
  for (const game of Object.keys(FILES)) {
    const pupils = pupilsOf(game);
    await openWorkshop(page, `${game}/teacher`);
    await expect(page.locator(".handout")).toContainText(FILES[game]);
    await fileInput(page).setInputFiles(
      pupils.map(({ name, source }) => upload(`${name}.py`, source)),
    );
    const expected = Object.fromEntries(pupils.map((pupil) => [pupil.name, pupil.expected]));
    expect(await faultsInTable(page, pupils.length)).toEqual(expected);
  }
});

test("zips are read as the command line reads them", async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const made = execFileSync("python3", [join(rootFolder, "tests/cli/zips.py"), outputDir]);
  const { "class.zip": rows, "crowd.zip": refusal } = JSON.parse(made);
  await openWorkshop(page, "maze/teacher");
  await fileInput(page).setInputFiles(join(outputDir, "class.zip"));
  const faults = await faultsInTable(page, Object.keys(rows).length);
  expect(Object.keys(faults).sort()).toEqual(Object.keys(rows).sort());
  for (const [pupil, words] of Object.entries(rows)) {
    const said = faults[pupil]
      ? await page.locator(`[data-pupil="${pupil}"]`).innerText()
      : "all right";
    expect(said, pupil).toContain(words);
  }
  await fileInput(page).setInputFiles(join(outputDir, "crowd.zip"));
  await expect(page.locator("main")).toContainText(refusal, SLOW);
});
