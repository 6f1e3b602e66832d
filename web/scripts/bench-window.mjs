// The speed of pupils' windows. The peer is the same program on real Tk, under Xvfb.
// The argument is the minutes of animation over which memory is watched.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { write } from "../tests/workshop/helpers.js";
import { launchOptions } from "./browser.mjs";
import { workshopUrl } from "./paths.mjs";
import { report } from "./verdict.mjs";

const MINUTES = Number(process.argv[2] ?? 10);
const FRAME_MS = 1000 / 60;
const CLICKS = 15;

const BUTTONS = `from tkinter import *
def add(button):
    button["text"] += 1
for rank in range(14 * 14):
    button = Button(text=0)
    button.config(command=lambda button=button: add(button))
    button.grid(row=rank // 14, column=rank % 14)
mainloop()
`;

/** Moves 200 items and makes one anew at each tick, for that long. `last` prints its figure. */
const animation = (seconds, last) => `from tkinter import *
import gc, time
canvas = Canvas(width=500, height=400)
canvas.pack()
balls = [canvas.create_oval(n, n, n + 20, n + 20, fill="red") for n in range(200)]
def tick(count):
    global start, objects
    canvas.after(16, tick, count + 1)
    if count == 30:
        start, objects = time.perf_counter(), len(gc.get_objects())
    for ball in balls:
        canvas.move(ball, 1 if count % 200 < 100 else -1, 0)
    canvas.delete("count")
    canvas.create_text(50, 300, text=count, tags="count")
    if count > 30 and time.perf_counter() - start > ${seconds}:
        print("figure", ${last})
        canvas.quit()
tick(0)
mainloop()
`;

const TURTLE = `from turtle import *
import time
speed(0)
start = time.perf_counter()
for side in range(60):
    forward(side * 3)
    left(91)
print("figure", (time.perf_counter() - start) * 1000)
`;

const figureIn = (text) => Number(text.match(/figure (\S+)\n/)[1]);

function onRealTk(source) {
  const command = ["--auto-servernum", "/usr/bin/python3", "-c", source];
  return figureIn(execFileSync("xvfb-run", command, { encoding: "utf8" }));
}

async function start(page, source) {
  await write(page, source);
  await page.keyboard.press("F5");
  await page.locator(".tk-window").waitFor({ timeout: 120_000 });
}

async function figureShown(page) {
  const log = page.getByRole("log").filter({ hasText: "figure" });
  return figureIn(await log.textContent({ timeout: (MINUTES + 2) * 60_000 }));
}

/** Runs in the page. From the next release of the mouse to the change that it causes. */
function timeClick() {
  globalThis.delay = new Promise((resolve) => {
    const watch = ({ timeStamp }) =>
      new MutationObserver(() => resolve(performance.now() - timeStamp)).observe(
        document.querySelector(".tk-inside"),
        { subtree: true, characterData: true, childList: true },
      );
    addEventListener("pointerup", watch, { once: true });
  });
}

const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ locale: "en-GB" });
  await page.goto(`${workshopUrl}#maze`);

  await start(page, BUTTONS);
  const delays = [];
  for (let rank = 0; rank < CLICKS; rank += 1) {
    await page.evaluate(timeClick);
    await page
      .locator(".tk button")
      .nth(rank * 13)
      .click();
    delays.push(await page.evaluate(() => globalThis.delay));
  }
  const delay = delays.sort((one, other) => one - other)[CLICKS >> 1];
  report(
    "a click among 196 buttons",
    `${delay.toFixed(1)} ms, a frame 16.7 ms`,
    delay / FRAME_MS,
    2,
  );

  for (const [work, source, target] of [
    [
      "a tick of 200 items",
      animation(2, "(time.perf_counter() - start) * 1000 / (count - 30)"),
      1.25,
    ],
    ["turtle at speed(0)", TURTLE, 2],
  ]) {
    const real = onRealTk(source);
    await start(page, source);
    const ours = await figureShown(page);
    report(work, `${ours.toFixed(1)} ms, real Tk ${real.toFixed(1)} ms`, ours / real, target);
  }

  const tools = await page.context().newCDPSession(page);
  const heap = async () => {
    await tools.send("HeapProfiler.collectGarbage");
    return (await tools.send("Runtime.getHeapUsage")).usedSize;
  };
  await start(page, animation(60 * MINUTES, "len(gc.get_objects()) / objects"));
  const before = await heap();
  const growth = await figureShown(page);
  report("Python's objects", `after ${MINUTES} minutes of animation`, growth, 1.1);
  report(
    "the page's memory",
    `after ${MINUTES} minutes of animation`,
    (await heap()) / before,
    1.1,
  );
} finally {
  await browser.close();
}
