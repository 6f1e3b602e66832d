// The workshop's two speed targets, against a bare start of Pyodide as npm gives it. Each round has
// a new browser, so nothing is cached. Times are by the wall clock, the least over the rounds.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { chromium } from "@playwright/test";
import { sourceOf } from "../tests/workshop/helpers.js";
import { launchOptions } from "./browser.mjs";
import { button } from "./drive.mjs";
import { webFolder, workshopUrl } from "./paths.mjs";
import { report } from "./verdict.mjs";

const ROUNDS = 3;
const FIRST_VERDICT_ALLOWED = 1.3;
const SHORT_RUN_ALLOWED = 1 / 20;
/** What a pupil takes, at the very least, between two runs. */
const PAUSE_MS = 3000;
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };
const BARE = `<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  document.body.textContent = (await loadPyodide()).runPython("6 * 7");
</script>`;

/** Runs in the page. Gives the page's time at which `selector` first holds `text`. */
function whenShown([selector, text]) {
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector)?.textContent.includes(text) && resolve(performance.now());
    new MutationObserver(look).observe(document, {
      childList: true,
      subtree: true,
      characterData: true,
    });
    look();
  });
}

async function inNewBrowser(work) {
  const browser = await chromium.launch(launchOptions);
  try {
    return await work(await browser.newPage({ locale: "en-GB" }));
  } finally {
    await browser.close();
  }
}

async function bareStart(page, address) {
  await page.goto(address);
  return page.evaluate(whenShown, ["body", "42"]);
}

/** The pupil's code is there from last time, and Check is pressed as soon as it shows. */
async function workshopTimes(page, game) {
  const files = [{ path: "a.py", text: `${sourceOf(game, "right")}print(6 * 7)\n` }];
  const stored = { [`marelle.workshop.${game}`]: JSON.stringify({ version: 1, files }) };
  await page.addInitScript(
    (entries) => window === top && Object.assign(localStorage, entries),
    stored,
  );
  await page.goto(`${workshopUrl}#${game}`);
  const typing = await page.evaluate(whenShown, [".cm-content", ""]);
  await button(page, "Check").dispatchEvent("click");
  const verdict = await page.evaluate(whenShown, ["#side h2", "Well done"]);
  await page.waitForTimeout(PAUSE_MS);
  const pressed = await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "F5" }));
    return performance.now();
  });
  return { typing, verdict, run: (await page.evaluate(whenShown, [".log", "42"])) - pressed };
}

const server = createServer(({ url }, response) => {
  const isFile = /^\/py/.test(url);
  response.writeHead(200, { "Content-Type": TYPES[url.split(".").at(-1)] ?? "text/html" });
  response.end(
    isFile ? readFileSync(join(webFolder, "node_modules/pyodide", basename(url))) : BARE,
  );
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
try {
  const address = `http://127.0.0.1:${server.address().port}/`;
  for (const game of ["binero", "maze"]) {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round += 1) {
      const bare = await inNewBrowser((page) => bareStart(page, address));
      rounds.push({ bare, ...(await inNewBrowser((page) => workshopTimes(page, game))) });
    }
    const [bare, typing, verdict, run] = ["bare", "typing", "verdict", "run"].map((name) =>
      Math.round(Math.min(...rounds.map((times) => times[name]))),
    );
    const figures = `${verdict} ms (editor ${typing} ms), bare ${bare} ms`;
    report(`first verdict, ${game}`, figures, verdict / bare, FIRST_VERDICT_ALLOWED);
    report(`a short run, ${game}`, `${run} ms`, run / bare, SHORT_RUN_ALLOWED);
  }
} finally {
  server.close();
}
