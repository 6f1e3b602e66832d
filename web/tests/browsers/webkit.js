// WebKit, the engine of iPads, through Debian's webkit2gtk-driver. Playwright only drives a WebKit
// of its own making, so this speaks the few WebDriver commands that the tests need.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { findProgram } from "../../scripts/browser.mjs";

export { expect };

export const KEYS = {
  enter: "\uE007",
  control: "\uE009",
  right: "\uE014",
  down: "\uE015",
};
const PATIENCE = { timeout: 90_000, intervals: [50, 100, 250, 500] };

const IPAD = { width: 1024, height: 768 };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs in the page: the first element in sight that a selector, or a button's `name`, stands for. */
function locate(target) {
  const nameOf = (element) => (element.ariaLabel ?? element.textContent).trim();
  const within = (target.name && document.querySelector("dialog[open]")) || document;
  return [...within.querySelectorAll(target.name ? "button, a" : target)].find(
    (element) =>
      element.getClientRects().length > 0 && (!target.name || nameOf(element) === target.name),
  );
}

/** Runs in the page, which then keeps what it would print or download: no dialog can be driven. */
function catchOutput() {
  window.output = {};
  const keepPrinted = ({ target: { contentWindow: frame, className } }) => {
    if (className === "print-frame") {
      frame.print = () => {
        window.output.printed = frame.document.body.textContent;
      };
    }
  };
  document.addEventListener("load", keepPrinted, true);
  const { createObjectURL } = URL;
  const blobs = new Map();
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = async function () {
    window.output.file = { name: this.download, text: await blobs.get(this.href).text() };
  };
}

class Browser {
  constructor(address) {
    this.address = address;
  }

  async send(path, body = {}, method = "POST") {
    const signal = AbortSignal.timeout(PATIENCE.timeout);
    const request = { method, signal, ...(method === "POST" && { body: JSON.stringify(body) }) };
    const { value } = await (await fetch(this.address + path, request)).json();
    if (value?.error) {
      throw new Error(`${path}: ${value.error} ${value.message}`);
    }
    return value;
  }

  /** Calls a function in the page. */
  evaluate(work, ...args) {
    return this.send("/execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  /** An expectation on what a function gives in the page, which is asked until it holds. */
  eventually(work, ...args) {
    return expect.poll(() => this.evaluate(work, ...args), PATIENCE);
  }

  /** Waits until the elements that match hold this text between them. */
  shows(selector, text) {
    const textOf = (all) => [...document.querySelectorAll(all)].map((each) => each.textContent);
    const read = async () => (await this.evaluate(textOf, selector)).join("\n");
    return expect.poll(read, { ...PATIENCE, message: selector }).toMatch(text);
  }

  /** Waits for an element, and gives what WebDriver calls it. */
  async find(target) {
    let found;
    await expect(async () => {
      found = await this.evaluate(locate, target);
      expect(found, JSON.stringify(target)).toBeTruthy();
    }).toPass(PATIENCE);
    return found;
  }

  /** Clicks as a user does, once nothing covers the element. */
  click(target) {
    return expect(async () => {
      const [id] = Object.values(await this.find(target));
      await this.send(`/element/${id}/click`);
    }).toPass(PATIENCE);
  }

  press(name) {
    return this.click({ name });
  }

  /** Presses each key in turn, under a modifier if one is `held`. */
  type(keys, held) {
    const stroke = (value, between = []) => [
      { type: "keyDown", value },
      ...between,
      { type: "keyUp", value },
    ];
    const strokes = [...keys].flatMap((key) => stroke(key));
    const actions = held ? stroke(held, strokes) : strokes;
    return this.send("/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** Gives files on the disk to the page's file field. */
  async upload(paths) {
    const field = await this.evaluate(() =>
      document.querySelector("input[type=file]:not([webkitdirectory])"),
    );
    await this.send(`/element/${Object.values(field)[0]}/value`, { text: paths.join("\n") });
  }

  async visit(url) {
    await this.send("/url", { url: "about:blank" });
    await this.send("/url", { url });
    await this.started();
  }

  async reload() {
    await this.send("/refresh");
    await this.started();
  }

  async started() {
    await this.find("main");
    await this.evaluate(catchOutput);
  }

  /** What the page has `printed`, or its last `file`, once there is one. */
  async output(kind) {
    await this.eventually((kind) => kind in window.output, kind).toBe(true);
    return this.evaluate((kind) => window.output[kind], kind);
  }

  async screenshot(path) {
    writeFileSync(path, await this.send("/screenshot", {}, "GET"), "base64");
  }
}

/** Each test has a browser and a screen of its own, in English, and leaves a picture if it fails. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  webkit: async ({}, use, info) => {
    const [port, home] = [await freePort(), info.outputPath("home")];
    const settings = join(home, ".config/gtk-3.0");
    mkdirSync(settings, { recursive: true });
    // This asks for reduced motion, as the other tests do.
    writeFileSync(join(settings, "settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
    const driver = spawn(
      findProgram("xvfb-run"),
      [
        "--auto-servernum",
        `--auth-file=${join(home, "Xauthority")}`,
        "--server-args=-screen 0 1280x1200x24",
      ].concat(findProgram("WebKitWebDriver"), `--port=${port}`),
      {
        // Without a graphics card, painting in plain software is much the quickest.
        env: {
          PATH: process.env.PATH,
          HOME: home,
          LC_ALL: "C.UTF-8",
          WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
        },
        detached: true,
        stdio: "ignore",
      },
    );
    try {
      const root = new Browser(`http://127.0.0.1:${port}`);
      await expect(() => root.send("/status", {}, "GET")).toPass(PATIENCE);
      const { sessionId } = await root.send("/session", { capabilities: {} });
      const browser = new Browser(`${root.address}/session/${sessionId}`);
      await browser.send("/window/rect", IPAD);
      await use(browser);
      if (info.status !== info.expectedStatus) {
        await browser.screenshot(info.outputPath("failure.png"));
      }
    } finally {
      // The screen, the driver and the browser are all in the group that was started above.
      process.kill(-driver.pid);
    }
  },
});
