// screenshots.mjs [NAME…]
// Takes the docs' pictures of the pages, into docs/images/.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import {
  fileInput,
  openWorkshop,
  SLOW,
  sourceOf,
  tab,
  upload,
  write,
} from "../tests/workshop/helpers.js";
import { launchOptions } from "./browser.mjs";
import { button, fillBinero, marelle, visit, walk } from "./drive.mjs";
import { rootFolder } from "./paths.mjs";

/** What each pupil hands in, by its name in tests/marking/pupils. */
const CLASS = {
  "Ana Roy": "well-tested",
  "Bilal Haddad": "twin-columns",
  "Chloé Martin": "right",
  "David Li": "last-triple",
  "Emma Petit": "well-tested",
  "Farid Benali": "set-of-rows",
  "Inès Garnier": "other-forms",
  "Jules Moreau": "misspelt",
};

/** Puts the model answer of each of these files in its tab. */
async function solve(page, exercise, files) {
  const folder = mkdtempSync(join(tmpdir(), "marelle-picture-"));
  try {
    marelle(["exercise", exercise, folder, "--solution", "--lang", "en"]);
    for (const file of files) {
      await tab(page, file);
      await write(page, readFileSync(join(folder, file), "utf8"));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const PICTURES = {
  workshop: {
    async arrange(page) {
      await openWorkshop(page, "maze");
      await write(page, sourceOf("maze", "right"));
      await tab(page, "Step by step");
      await button(page, "Record").click();
      await page.getByRole("slider").press("End", SLOW);
    },
  },
  window: {
    async arrange(page) {
      await openWorkshop(page, "cheese-game");
      await solve(page, "cheese-game", ["partie.py", "jeu.py"]);
      await page.keyboard.press("F5");
      const window = page.locator(".tk-window");
      await button(window, "Play").click(SLOW);
      await window.getByText("Score: 0").waitFor();
      await walk(page, "dddssdss");
      await window.getByText("Too bad").waitFor();
    },
  },
  class: {
    async arrange(page) {
      await openWorkshop(page, "binero/teacher");
      const files = Object.entries(CLASS).map(([pupil, kind], rank) =>
        upload(`${pupil}.py`, `${sourceOf("binero", kind)}RANK = ${rank}\n`),
      );
      await fileInput(page).setInputFiles(files);
      await page.getByText(`${files.length} of ${files.length}`).waitFor(SLOW);
    },
  },
  binero: {
    async arrange(page) {
      await visit(page, "binero/8/medium/12/signs");
      await fillBinero(page, 19);
      await page.clock.fastForward("02:10");
      await button(page, "Hint").click();
      await button(page, "Explain").click();
    },
  },
  lesson: {
    colorScheme: "dark",
    async arrange(page) {
      await visit(page, "lesson");
      await page.getByRole("slider", { name: "Step" }).fill("15");
    },
  },
};

const asked = process.argv.slice(2);
const browser = await chromium.launch(launchOptions);
try {
  for (const name of asked.length > 0 ? asked : Object.keys(PICTURES)) {
    const { colorScheme = "light", arrange } = PICTURES[name];
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      colorScheme,
      locale: "en-GB",
      reducedMotion: "reduce",
    });
    await page.clock.install();
    await arrange(page);
    await page.mouse.move(0, 0);
    await page.evaluate(() => document.activeElement.blur());
    await page.screenshot({ path: join(rootFolder, `docs/images/${name}.png`) });
    await page.close();
  }
} finally {
  await browser.close();
}
