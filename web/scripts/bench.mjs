// The page's two speed targets: WebAssembly against the native program, and the main thread's
// longest task while playing. Both are CPU times, which other work on the machine hardly moves.
// Needs build/marelle and build/marelle.html.

import { spawnSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.mjs";
import { askEngine, button, held, marelle, visit } from "./drive.mjs";
import { programFile } from "./paths.mjs";
import { report } from "./verdict.mjs";

const ROUNDS = 3;
const SEEDS = ["1", "2", "3", "4", "5", "6", "7", "8"];
const GENERATED = [
  [20, "hard"],
  [30, "hard"],
  [14, "expert"],
];
const SLOWDOWN_ALLOWED = 2;
const TASK_ALLOWED_MS = 50;

/** The tasks that Chromium's threads of that name run during `work`, with times in milliseconds. */
async function tasksDuring(page, threadName, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const threads = traceEvents.filter(({ args }) => args?.name === threadName);
  const tasks = traceEvents
    .filter(({ name, tdur }) => name === "RunTask" && tdur)
    .filter(({ pid, tid }) => threads.some((thread) => thread.pid === pid && thread.tid === tid));
  if (tasks.length === 0) {
    throw new Error(`the trace holds no task of ${threadName}`);
  }
  return tasks.map(({ dur, tdur }) => ({ wall: dur / 1000, cpu: tdur / 1000 }));
}

function generateNatively(side, level) {
  const runs = SEEDS.map((seed) => {
    const words = [
      "binero",
      "generate",
      "--size",
      side,
      "--level",
      level,
      "--seed",
      seed,
      "--json",
    ];
    const timed = [
      "-c",
      'LC_ALL=C; TIMEFORMAT="%3U %3S"; time "$@"',
      "bash",
      programFile,
      ...words,
    ];
    const { stdout, stderr } = spawnSync("bash", timed, { encoding: "utf8" });
    const [user, system] = stderr.split(" ").map(Number);
    return { code: JSON.parse(stdout).code, cpu: 1000 * (user + system) };
  });
  return { codes: runs.map(({ code }) => code), cpu: cpuOf(runs) };
}

async function generateInPage(page, side, level) {
  const wanted = { op: "new", game: "binero", rows: side, columns: side, level };
  let replies;
  const tasks = await tasksDuring(page, "DedicatedWorker thread", async () => {
    replies = await askEngine(
      page,
      SEEDS.map((seed) => ({ ...wanted, seed })),
    );
  });
  return { codes: replies.map(({ code }) => code), cpu: cpuOf(tasks) };
}

function cpuOf(pieces) {
  return pieces.reduce((sum, { cpu }) => sum + cpu, 0);
}

/** The least time a puzzle over a few rounds, less that of a trivial one, which is the start-up. */
async function measure(generate, side, level) {
  const [real, trivial] = [[], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    real.push(await generate(side, level));
    trivial.push(await generate(4, "easy"));
  }
  const least = (rounds) => Math.min(...rounds.map(({ cpu }) => cpu));
  return { codes: real[0].codes, ms: (least(real) - least(trivial)) / SEEDS.length };
}

async function benchGeneration(page, side, level) {
  const native = await measure(generateNatively, side, level);
  const wasm = await measure((...what) => generateInPage(page, ...what), side, level);
  if (String(wasm.codes) !== String(native.codes)) {
    throw new Error(`the two builds made different ${side}×${side} ${level} puzzles`);
  }
  const figures = `WebAssembly ${wasm.ms.toFixed(1)} ms, native ${native.ms.toFixed(1)} ms`;
  report(`generate ${side}×${side} ${level}`, figures, wasm.ms / native.ms, SLOWDOWN_ALLOWED);
}

const KEYS = {
  binero: "ArrowRight 1 ArrowDown 0 ArrowRight 0 h h v ".repeat(8),
  maze: "d s d w s a s d h ".repeat(8),
  cheese: "d s h ".repeat(19),
};

async function benchPlay(page, game) {
  const [{ code }] = marelle([game, "generate", "--size", "20", "--level", "hard", "--seed", "1"]);
  await visit(page, code);
  await page.locator(".play td").nth(400).waitFor();
  await button(page, "Menu").click();
  for (const option of await page.getByRole("checkbox").all()) {
    await option.check();
  }
  await page.keyboard.press("Escape");
  const tasks = await tasksDuring(page, "CrRendererMain", async () => {
    for (const key of KEYS[game].trim().split(" ")) {
      await page.keyboard.press(key);
      await page.waitForTimeout(60);
    }
  });
  if (JSON.parse((await held(page, `game.${game}`)).save).played < 10) {
    throw new Error(`the keys did not play the ${game}`);
  }
  const longest = (clock) => tasks.reduce((most, task) => Math.max(most, task[clock]), 0);
  const [cpu, wall] = [longest("cpu"), longest("wall")];
  const figures = `${cpu.toFixed(1)} ms of ${TASK_ALLOWED_MS} (wall clock ${wall.toFixed(1)} ms)`;
  report(`longest task, 20×20 ${game}`, figures, cpu / TASK_ALLOWED_MS, 1);
}

const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1366, height: 768 } });
  await visit(page);
  for (const [side, level] of GENERATED) {
    await benchGeneration(page, side, level);
  }
  for (const game of Object.keys(KEYS)) {
    await benchPlay(page, game);
  }
} finally {
  await browser.close();
}
