// The page's two speed targets: WebAssembly against the native program, and the main thread's
// longest task while playing. Needs build/marelle and build/marelle.html.

import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.mjs";
import { askEngine, button, marelle, stored, visit } from "./drive.mjs";

const ROUNDS = 3;
const SEEDS = ["1", "2", "3", "4", "5", "6", "7", "8"];
const GENERATED = [
  [20, "hard"],
  [30, "hard"],
  [14, "expert"],
];
const SLOWDOWN_ALLOWED = 2;
const TASK_ALLOWED_MS = 50;

function report(work, figures, ratio, target) {
  const verdict = ratio <= target ? "met" : "MISSED";
  console.log(
    `${work.padEnd(30)} ${figures.padEnd(42)} ${ratio.toFixed(2)}×  target ≤ ${target}×  ${verdict}`,
  );
}

/** The best time of a few rounds for each seed, summed. */
function total(rounds) {
  return SEEDS.reduce(
    (sum, _, index) => sum + Math.min(...rounds.map((round) => round[index].ms)),
    0,
  );
}

function generateNatively(side, level) {
  return SEEDS.map((seed) => {
    const began = performance.now();
    const [{ code }] = marelle([
      "binero",
      "generate",
      "--size",
      String(side),
      "--level",
      level,
      "--seed",
      seed,
    ]);
    return { code, ms: performance.now() - began };
  });
}

async function benchGeneration(page, side, level) {
  const requests = SEEDS.map((seed) => ({
    op: "new",
    game: "binero",
    rows: side,
    columns: side,
    level,
    seed,
  }));
  const [native, idle, wasm] = [[], [], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    native.push(generateNatively(side, level));
    idle.push(generateNatively(4, "easy"));
    wasm.push(await askEngine(page, requests));
  }
  if (wasm[0].some(({ code }, index) => code !== native[0][index].code)) {
    throw new Error(`the two builds made different ${side}×${side} ${level} puzzles`);
  }
  // Starting a process is not generation, so the time of a trivial puzzle is taken off.
  const nativeMs = (total(native) - total(idle)) / SEEDS.length;
  const wasmMs = total(wasm) / SEEDS.length;
  const figures = `WebAssembly ${wasmMs.toFixed(1)} ms, native ${nativeMs.toFixed(1)} ms`;
  report(`generate ${side}×${side} ${level}`, figures, wasmMs / nativeMs, SLOWDOWN_ALLOWED);
}

/** The longest task of the page's main thread while `play` runs, in milliseconds. */
async function longestTask(browser, page, play) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await play();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    ({ name, dur, pid, tid }) =>
      name === "RunTask" && dur && threads.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) {
    throw new Error("the trace holds no task of the main thread");
  }
  const longest = (field) =>
    tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  return { wall: longest("dur"), cpu: longest("tdur") };
}

const KEYS = {
  binero: "ArrowRight 1 ArrowDown 0 ArrowRight 0 h h v ".repeat(8),
  maze: "d s d w s a s d h ".repeat(8),
  cheese: "d s h ".repeat(19),
};

async function benchPlay(browser, page, game) {
  const [{ code }] = marelle([game, "generate", "--size", "20", "--level", "hard", "--seed", "1"]);
  await visit(page, code);
  await page.locator(".play td").nth(400).waitFor();
  await button(page, "Menu").click();
  for (const option of await page.getByRole("checkbox").all()) {
    await option.check();
  }
  await page.keyboard.press("Escape");
  const { wall, cpu } = await longestTask(browser, page, async () => {
    for (const key of KEYS[game].trim().split(" ")) {
      await page.keyboard.press(key);
      await page.waitForTimeout(60);
    }
  });
  if (JSON.parse((await stored(page, `game.${game}`)).save).played < 10) {
    throw new Error(`the keys did not play the ${game}`);
  }
  const figures = `${wall.toFixed(1)} ms (CPU ${cpu.toFixed(1)} ms) against ${TASK_ALLOWED_MS} ms`;
  report(`longest task, 20×20 ${game}`, figures, wall / TASK_ALLOWED_MS, 1);
}

const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1366, height: 768 } });
  await visit(page);
  for (const [side, level] of GENERATED) {
    await benchGeneration(page, side, level);
  }
  for (const game of Object.keys(KEYS)) {
    await benchPlay(browser, page, game);
  }
} finally {
  await browser.close();
}
