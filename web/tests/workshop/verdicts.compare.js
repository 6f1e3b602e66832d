// The programs of tests/verdicts, whose truths plain Python confirms in tests/cli/test_verdicts.py.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { rootFolder } from "../../scripts/paths.mjs";
import { expect, test } from "../helpers.js";
import { drop, fileInput, openWorkshop, SLOW } from "./helpers.js";

// Each program starts an interpreter, so by default only those run whose verdict could differ from
// the command line's. The others try the cases, which are the same on both sides.
const TOPIC = process.env.ALL_VERDICTS ? "" : "running";

function corpus(words, input) {
  const script = join(rootFolder, "tests/verdicts/corpus.py");
  return JSON.parse(execFileSync("python3", ["-B", script, ...words], { input }));
}

/** Runs in the page. */
function reportsOf(rows) {
  const reportOf = (row) => {
    const cells = [...row.querySelectorAll("td[data-verdict]")];
    const verdicts = cells.map(({ dataset }) => [dataset.function, dataset.verdict]);
    return { status: row.dataset.status, verdicts: Object.fromEntries(verdicts) };
  };
  return Object.fromEntries(rows.map((row) => [row.dataset.pupil, reportOf(row)]));
}

async function openDesk(page, { exercise, file }) {
  await openWorkshop(page, file ? "" : `${exercise}/teacher`);
  if (file) {
    await fileInput(page).setInputFiles(file);
    await page.getByRole("radio", { name: "Teacher" }).check();
  }
  await expect(page.locator("input[webkitdirectory]")).toBeAttached();
  await expect(page.locator("tr[data-pupil]")).toHaveCount(0);
}

test("the workshop gives no false verdict", async ({ page }, { outputDir }) => {
  test.setTimeout(40 * 60_000);
  const classes = corpus([outputDir, TOPIC]);
  const found = {};
  for (const group of classes) {
    await openDesk(page, group);
    await drop(page, group.folder);
    const rows = page.locator("tr[data-pupil]");
    await expect(rows).toHaveCount(Object.keys(group.pupils).length, SLOW);
    await expect(page.locator("tr[data-status=waiting]")).toHaveCount(0, { timeout: 10 * 60_000 });
    found[group.exercise] = await rows.evaluateAll(reportsOf);
  }
  expect(corpus(["--judge"], JSON.stringify({ classes, found }))).toEqual([]);
});
