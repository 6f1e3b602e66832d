import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram } from "../../scripts/browser.mjs";
import { pageUrl, workshopUrl } from "../../scripts/paths.mjs";
import { documentedPolicy, hostWorkshop } from "../workshop/hosting.js";

function startFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    // Puppeteer would let pages from a disk share their storage, which Firefox does not.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
    timeout: 120_000,
  });
}

test("the page starts, plays and keeps its game in Firefox", async () => {
  const browser = await startFirefox();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    await page.goto(`${pageUrl}#binero/6/easy/1`);
    await page.waitForSelector(".cell");
    await page.keyboard.press("h");
    await (await page.waitForSelector("td.target .cell")).click();
    await page.waitForSelector("td.digit-0:not(.clue)");
    await page.reload();
    await page.waitForSelector("td.digit-0:not(.clue)");

    await page.evaluate(() => location.assign("#cheese/5/easy/1"));
    await page.waitForSelector(".hunt");
    await page.keyboard.type("ddddssss");
    await page.waitForSelector(".finished");
    const said = await page.$eval("main > .unseen", ({ textContent }) => textContent);
    expect(said).toMatch(/5, \w+ 5\./);

    const other = await browser.newPage();
    await other.goto(`${pageUrl}#binero`);
    await other.waitForSelector("td.digit-0:not(.clue)");
    for (const control of [
      ".top .button:first-child",
      ".top .button:last-child",
      ".danger",
      ".danger",
    ]) {
      await other.$eval(control, (button) => button.click());
    }
    await page.waitForSelector(".home");
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  } finally {
    await browser.close();
  }
});

test("Firefox runs, checks, keeps and clears code, from a disk and from a host", async () => {
  test.slow();
  const { address, asked, close } = await hostWorkshop(documentedPolicy());
  const browser = await startFirefox();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const press = (selector) => page.locator(selector).click();
    const shows = (selector, text) =>
      page.waitForFunction(
        (...[where, what]) => document.querySelector(where)?.textContent.includes(what),
        {},
        selector,
        text,
      );
    for (const place of [workshopUrl, address]) {
      await page.goto(`${place}#maze`);
      await press(".cm-content");
      await page.keyboard.down("Control");
      await page.keyboard.press("a");
      await page.keyboard.up("Control");
      await page.keyboard.type("print(6 * int(input()))");
      await press(".code .button");
      await page.waitForSelector(".prompt.asking");
      await page.keyboard.type("7\n");
      await shows(".log", "42");
      await press(".code .primary");
      await page.waitForSelector("[data-verdict=missing]");
      await page.reload();
      await shows(".cm-content", "print(6");
      for (const control of [
        ".bar .tools .button:last-child",
        "dialog .danger",
        "dialog .row > .danger:first-child",
      ]) {
        await press(control);
      }
      await page.waitForFunction(
        () => !document.querySelector(".cm-content").textContent.includes("print(6"),
      );
      expect(await page.evaluate(() => localStorage.length)).toBe(0);
    }
    expect(new Set(asked)).toEqual(new Set(["index.html"]));
  } finally {
    await browser.close();
    close();
  }
});
