import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { button, visit } from "../scripts/drive.mjs";

export { expect };

/**
 * Runs in the page. The workshop starts Python as it loads, which takes most of a load's time and
 * serves no test that runs no code. This holds Python's frame back until a job comes: the page then
 * opens a second channel, for the next interpreter. The tests of hosting keep the real start.
 */
function startPythonOnDemand() {
  const { append } = Element.prototype;
  let [channels, release] = [0, () => {}];
  Element.prototype.append = function (...nodes) {
    if (channels === 1 && nodes[0]?.matches?.("iframe[hidden][sandbox=allow-scripts]")) {
      release = () => append.apply(this, nodes);
    } else {
      append.apply(this, nodes);
    }
  };
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      channels += 1;
      if (channels === 1) {
        this.port2.postMessage({ begun: true });
      } else if (channels === 2) {
        release();
      }
    }
  };
}

/** Runs in the page. News goes after ten seconds, which a busy machine may take to reach it. */
function keepNotices() {
  const { setInterval } = window;
  window.setInterval = (work, delay, ...more) =>
    setInterval(work, delay === 10_000 ? 600_000 : delay, ...more);
}

/** Every test also fails on an uncaught error, a broken content policy or a request to a network. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) {
        faults.push(message.text());
      }
    });
    context.on("request", (request) => {
      // The last two are the browser's own PDF reader.
      if (
        !/^(file:|blob:|data:|http:\/\/127\.0\.0\.1:|chrome:|chrome-extension:)/.test(request.url())
      ) {
        faults.push(request.url());
      }
    });
    await context.addInitScript(startPythonOnDemand);
    await context.addInitScript(keepNotices);
    await use(context);
    expect(faults).toEqual([]);
  },
});

export function counter(page, label) {
  return page.locator(".counter", { hasText: label }).locator("strong");
}

export function note(page) {
  return page.getByRole("region", { name: "Messages" });
}

export function subtitle(page) {
  return page.locator(".top-title p");
}

export async function menu(page, item) {
  await button(page, "Menu").click();
  await button(page.getByRole("dialog"), item).click();
}

/** Runs in the page, and leaves no room in its storage. */
export function fillStorage() {
  for (let size = 1 << 22, count = 0; size >= 1; count += 1) {
    try {
      localStorage.setItem(`filler${count}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

/** Opens *Recent*, and gives the buttons of its things. */
export async function recent(page) {
  await button(page, "Recent").click();
  await page.getByRole("dialog").waitFor();
  return page.locator(".recent .thing");
}

/** Brings back from *Recent* the one thing whose line has this text. */
export async function bringBack(page, hasText) {
  await (await recent(page)).filter({ hasText }).click();
}

/** Plays a file's text, or a code, through the start screen's Open dialog and past its `warning`. */
export async function openText(page, text, { game, choose = [], warning } = {}) {
  await button(page, "Open a code or a file").click();
  await page.getByRole("textbox").fill(text);
  for (const name of [game ?? [], choose].flat()) {
    await page.getByRole("radio", { name, exact: true }).check();
  }
  await button(page, "Open").click();
  if (warning) {
    await expect(page.getByRole("alert")).toContainText(warning);
    await button(page, "Open").click();
  }
  await page.locator(".play").waitFor();
}

/** The text of the file that `action` makes the page hand out, and where it is. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = await download.path();
  return { path, text: readFileSync(path, "utf8") };
}

const axeFile = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** What axe-core finds wrong on the screen, a line each. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(readFileSync(axeFile, "utf8"));
  }
  return page.evaluate(async () => {
    // Over the faint squares of the paper, axe would decline to judge contrasts.
    document.body.style.backgroundImage = "none";
    // It would also take a control that is half scrolled under a dialog's buttons for a small one.
    const pinned = [
      ...document.querySelectorAll(".dialog-body > *, .dialog-body > .stack > *"),
    ].filter((part) => getComputedStyle(part).position === "sticky");
    const place = (position) => pinned.map(({ style }) => Object.assign(style, { position }));
    place("static");
    const { violations } = await axe.run({
      rules: { "target-size": { enabled: true } },
      resultTypes: ["violations"],
    });
    place("");
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
    );
  });
}

/** What a screen reader is told of the last move. */
export function said(page) {
  return page.locator("main > .unseen");
}

/** Drags a finger on the board, between two heights within its frame. */
export async function swipe(page, from, to, across = 200) {
  const device = await page.context().newCDPSession(page);
  const { x, y } = await page.locator(".frame-view").boundingBox();
  for (const [type, down] of [
    ["touchStart", from],
    ["touchMove", (from + to) / 2],
    ["touchMove", to],
    ["touchEnd"],
  ]) {
    const touchPoints = down ? [{ x: x + across, y: y + down }] : [];
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

/** Opens the page in a browser that already holds these entries. */
export async function reloadWith(page, entries) {
  await visit(page);
  await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await page.reload();
}
