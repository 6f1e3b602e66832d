// Driving the built page from outside, for the tests, the benchmark and the screenshots.

import { execFileSync } from "node:child_process";
import { pageUrl, programFile } from "./paths.mjs";

/** Runs the native program, and gives each JSON line that it prints. */
export function marelle(words, input = "") {
  const output = execFileSync(programFile, [...words, "--json"], { input, encoding: "utf8" });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Runs in the page. Moves to another of its fragments, and says so once the page has heard of it. */
function moveWithin(url) {
  return (
    new URL(url).hash !== location.hash &&
    new Promise((resolve) => {
      addEventListener("hashchange", () => resolve(true), { once: true });
      location.assign(url);
    })
  );
}

/** Goes to a fragment of either page, and waits for its screen: `goto` may leave the one before. */
export async function showScreen(page, file, fragment) {
  const url = `${file}#${fragment}`;
  const hasMoved = page.url().split("#")[0] === file && (await page.evaluate(moveWithin, url));
  if (!hasMoved) {
    await page.goto(url);
  }
  await page.locator("main").waitFor();
}

/** Shows the games' page at a fragment. */
export function visit(page, fragment = "") {
  return showScreen(page, pageUrl, fragment);
}

/** Sends requests to a worker of the page's own engine. Gives the replies. */
export function askEngine(page, requests) {
  return page.evaluate(async (requests) => {
    const text = (id) => document.getElementById(id).textContent;
    const worker = new Worker(URL.createObjectURL(new Blob([text("worker")])));
    const packed = Uint8Array.from(atob(text("engine")), (byte) => byte.charCodeAt(0));
    const wasm = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    worker.postMessage(new Uint8Array(await new Response(wasm).arrayBuffer()));
    const answers = [];
    for (const request of requests) {
      const reply = await new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => {
          if (data.crash) {
            reject(new Error(data.crash));
          } else if (data.reply) {
            resolve(JSON.parse(data.reply));
          }
        };
        worker.postMessage(JSON.stringify({ lang: "en", ...request }));
      });
      answers.push(reply);
    }
    worker.terminate();
    return answers;
  }, requests);
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** A Binero cell, by its name: `C2`. */
export function cell(page, name) {
  return page.locator(`main .cell[aria-label^="${name},"]`);
}

/** What the page has stored under `marelle.NAME`. */
export function stored(page, name) {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `marelle.${name}`);
}

/** The kept thing of that kind on which this tab works, or null. */
export function held(page, kind) {
  return page.evaluate((pointer) => {
    const entry = localStorage.getItem(`marelle.${sessionStorage.getItem(pointer)}`);
    return JSON.parse(entry)?.data ?? null;
  }, `marelle.kept.${kind}.`);
}

export async function paste(page, text) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

const ARROWS = { z: "ArrowUp", q: "ArrowLeft", s: "ArrowDown", d: "ArrowRight" };

/** Presses an arrow key for each letter of `zqsd`. */
export async function walk(page, letters) {
  for (const letter of letters) {
    await page.keyboard.press(ARROWS[letter]);
  }
}

/** The Binero on the screen, as rows of `0`, `1` and `.`. */
export function binero(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("main tbody tr")].map((row) =>
      [...row.querySelectorAll("td")].map((cell) => cell.textContent || ".").join(""),
    ),
  );
}

/** Taps in the solution of the Binero on the screen, or only its first `count` missing digits. */
export async function fillBinero(page, count = Number.POSITIVE_INFINITY) {
  const rows = await binero(page);
  const hasSigns = (await page.locator("main .sign").count()) > 0;
  const puzzle = hasSigns
    ? JSON.parse((await held(page, "game.binero")).save).puzzle
    : rows.join("\n");
  const [{ solution }] = marelle(["binero", "solve", "-"], puzzle);
  const digits = solution.join("");
  const missing = [...rows.join("")].flatMap((mark, index) => (mark === "." ? index : []));
  for (const index of missing.slice(0, count)) {
    await page
      .locator("main .cell")
      .nth(index)
      .click({ clickCount: Number(digits[index]) + 1 });
  }
}

/** Walks the maze on the screen as an explorer would, to the end. */
export async function exploreMaze(page, explorer) {
  const code = JSON.parse((await held(page, "game.maze")).save).puzzle;
  const [{ steps }] = await askEngine(page, [{ op: "maze.explore", code, explorer }]);
  const letters = { up: "z", left: "q", down: "s", right: "d" };
  await walk(
    page,
    steps.map(({ direction }) => letters[direction]),
  );
}
