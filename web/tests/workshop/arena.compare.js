import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { button } from "../../scripts/drive.mjs";
import { buildFolder, rootFolder } from "../../scripts/paths.mjs";
import { drop, openWorkshop, SLOW } from "./helpers.js";

const DEPTH = readFileSync(join(rootFolder, "docs/examples/bots/ada.py"), "utf8");
const BOTS = {
  ada: DEPTH,
  bob: "import random\ndef explore(robot):\n    while True:\n        robot.avance(random.choice('zqsd'))\n",
  cyd: DEPTH.replace("    x, y =", "    while robot.depart[0] == 0:\n        pass\n    x, y ="),
  dan: "def explore(robot):\n    robot.avance('d')\n    __import__('os')._exit(0)\n",
  // Lines of its own cannot stand for tries.
  eve: `import sys
def explore(robot):
    frame = sys._getframe()
    while "send_line" not in frame.f_locals:
        frame = frame.f_back
    frame.f_locals["send_line"]("|zzzzzzzz|")
    robot.avance("q")
`,
};

test("the arena ranks as the command does, and races", async ({ page }, info) => {
  const folder = info.outputPath("class");
  mkdirSync(folder, { recursive: true });
  for (const [name, source] of Object.entries(BOTS)) {
    writeFileSync(join(folder, `${name}.py`), source);
  }
  const csv = info.outputPath("ranking.csv");
  const words = "--size 4 --count 5 --seed 7 --lang en --no-sandbox --csv".split(" ");
  const arena = () =>
    execFileSync(join(buildFolder, "marelle"), ["maze", "arena", folder, ...words, csv]);
  expect(arena).toThrow(expect.objectContaining({ status: 1 }));

  await openWorkshop(page, "bot-depth/teacher");
  await drop(page, folder);
  await expect(page.locator(".arena")).toContainText("All the bots play");
  await expect(button(page, "Start the arena")).toBeEnabled(SLOW);
  await page.getByLabel("Size").selectOption("4×4");
  await page.getByLabel("Mazes").selectOption("5");
  await button(page, "Start the arena").click();
  await expect(page.locator(".standings caption")).toContainText(/seed \d+\./, SLOW);
  await page.getByLabel("Seed").fill("7");
  await button(page, "Start the arena").click();
  await expect(page.locator(".standings caption")).toContainText("seed 7.", SLOW);
  const saving = page.waitForEvent("download");
  await button(page, "Ranking (CSV)").click();
  expect(readFileSync(await (await saving).path(), "utf8")).toBe(readFileSync(csv, "utf8"));
  await expect(page.locator(".standings")).toContainText(
    "crashed during this run. It stopped at line 3",
  );

  await page.getByRole("link", { name: "ada" }).click();
  await page.getByRole("link", { name: "The class" }).click();
  await expect(page.getByLabel("Seed")).toHaveValue("7");
  await expect(page.locator(".standings caption")).toContainText("seed 7.");
  await button(page, "Project").click();
  await page.getByLabel("Race ada").uncheck();
  await expect(page.locator(".lane")).toHaveCount(3);
  await expect(page.getByRole("dialog")).not.toContainText("crashed");
});
