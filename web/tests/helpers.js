import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { button } from "../scripts/drive.mjs";

export { expect };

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
      if (!/^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) {
        faults.push(request.url());
      }
    });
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
    const { violations } = await axe.run({
      rules: { "target-size": { enabled: true } },
      resultTypes: ["violations"],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
    );
  });
}
