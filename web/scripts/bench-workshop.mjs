// bench-workshop.mjs [EXERCISE…]
// The workshop's two speed targets, against a bare start of Pyodide as npm gives it. Each round has
// a new browser, so nothing is cached. Times are by the wall clock.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.mjs";
import { askOf, workshopEngine } from "./engine.mjs";
import { webFolder, workshopUrl } from "./paths.mjs";
import { report } from "./verdict.mjs";

const ROUNDS = 3;
const FIRST_VERDICT_ALLOWED = 1.2;
/** A bot's own code plays dozens of mazes, which no preparation can spare. */
const BOT_VERDICT_ALLOWED = 1.4;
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
  return new Promise((resolve, reject) => {
    const shown = () => document.querySelector(selector)?.textContent;
    const look = () => shown()?.includes(text) && resolve(performance.now());
    setTimeout(() => reject(new Error(`${selector} shows "${shown()}", not "${text}"`)), 60_000);
    new MutationObserver(look).observe(document, {
      childList: true,
      subtree: true,
      characterData: true,
    });
    look();
  });
}

/** Runs in the page. Playwright's own way to find a button would add its time to the page's. */
function press(name) {
  const isIt = ({ textContent }) => new RegExp(name).test(textContent.trim());
  [...document.querySelectorAll("button")].find(isIt).click();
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

/** The model answer is there from last time, and each button is pressed as soon as it shows. */
async function firstVerdict(page, { name, file, solution_files }) {
  const sources = solution_files.filter(({ path }) => path.endsWith(".py"));
  const main = sources.find(({ path }) => path === file);
  const others = sources.filter((source) => source !== main);
  const files = [{ path: file, text: `${main.text}\nprint(6 * 7)\n` }, ...others];
  const stored = { [`marelle.workshop.${name}`]: JSON.stringify({ version: 1, files }) };
  await page.addInitScript(
    (entries) => window === top && Object.assign(localStorage, entries),
    stored,
  );
  await page.goto(`${workshopUrl}#${name}`);
  await page.evaluate(whenShown, ["main", "No name"]);
  await page.evaluate(press, "^No name");
  await page.evaluate(whenShown, [".cm-content", ""]);
  await page.evaluate(press, "^Check");
  return page.evaluate(whenShown, ["#side h2", "Well done"]);
}

async function shortRun(page, exercise) {
  await firstVerdict(page, exercise);
  await page.waitForTimeout(PAUSE_MS);
  const pressed = await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "F5" }));
    return performance.now();
  });
  return (await page.evaluate(whenShown, [".log", "42"])) - pressed;
}

/** A shared machine's speed drifts, so each round has its own bare start. One good round is enough. */
async function measure(title, work, allowed, address) {
  let best = { ratio: Infinity };
  for (let round = 0; round < ROUNDS && best.ratio > allowed; round += 1) {
    const bare = Math.round(await inNewBrowser((page) => bareStart(page, address)));
    const time = Math.round(await inNewBrowser(work));
    best = time / bare < best.ratio ? { time, bare, ratio: time / bare } : best;
  }
  report(title, `${best.time} ms, bare start ${best.bare} ms`, best.ratio, allowed);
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
  const ask = askOf(await workshopEngine());
  const asked = process.argv.slice(2);
  const names = asked.length > 0 ? asked : ask("course", {}).exercises.map(({ name }) => name);
  const exercises = names.map((exercise) => ask("exercise", { exercise }));
  for (const exercise of exercises) {
    const work = (page) => firstVerdict(page, exercise);
    const allowed = exercise.kind === "bot" ? BOT_VERDICT_ALLOWED : FIRST_VERDICT_ALLOWED;
    await measure(`verdict, ${exercise.name}`, work, allowed, address);
  }
  await measure("a short run", (page) => shortRun(page, exercises[0]), SHORT_RUN_ALLOWED, address);
} finally {
  server.close();
}
