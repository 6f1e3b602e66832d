import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram } from "../../scripts/browser.mjs";
import { pageUrl } from "../../scripts/paths.mjs";

test("the page starts, plays and keeps its game in Firefox", async () => {
  const executablePath = findProgram("firefox-esr", "firefox");
  // Puppeteer would let pages from a disk share their storage, which Firefox does not.
  const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox,
    timeout: 120_000,
  });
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
