// Takes the README's pictures of the pages, into docs/images/.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import {
  fileInput,
  openWorkshop,
  pupilsOf,
  SLOW,
  sourceOf,
  tab,
  upload,
  write,
} from "../tests/workshop/helpers.js";
import { launchOptions } from "./browser.mjs";
import { button, fillBinero, visit } from "./drive.mjs";
import { rootFolder } from "./paths.mjs";

const PICTURES = {
  workshop: {
    colorScheme: "light",
    async arrange(page) {
      await openWorkshop(page, "maze");
      await write(page, sourceOf("maze", "right"));
      await tab(page, "Step by step");
      await button(page, "Record").click();
      await page.getByRole("slider").press("End", SLOW);
    },
  },
  class: {
    colorScheme: "light",
    async arrange(page) {
      await openWorkshop(page, "binero/teacher");
      const files = pupilsOf("binero")
        .slice(0, 9)
        .map(({ source }, rank) => upload(`Pupil ${rank + 1}.py`, source));
      await fileInput(page).setInputFiles(files);
      await page.getByText("9 of 9").waitFor(SLOW);
    },
  },
  binero: {
    colorScheme: "light",
    async arrange(page) {
      await visit(page, "binero/8/medium/12");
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

const browser = await chromium.launch(launchOptions);
try {
  for (const [name, { colorScheme, arrange }] of Object.entries(PICTURES)) {
    const viewport = { width: 1120, height: 660 };
    const page = await browser.newPage({
      viewport,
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
