import { readFileSync } from "node:fs";
import {
  askEngine,
  binero,
  button,
  fillBinero,
  held,
  marelle,
  stored,
  visit,
  walk,
} from "../../scripts/drive.mjs";
import {
  accessibilityFaults,
  downloaded,
  expect,
  note,
  reloadWith,
  subtitle,
  test,
} from "../helpers.js";

test.use({ timezoneId: "Europe/Paris" });

function card(page) {
  return page.locator(".game-card").last();
}

function today(page) {
  return card(page).getByRole("button", { name: /^Puzzle of the day/ });
}

function codeOf(game, day) {
  return marelle([game, "generate", "--daily", day])[0].code;
}

async function codeInPlay(page) {
  return JSON.parse((await held(page, "game.cheese")).save).puzzle;
}

/** Along the top of a cheese grid, then down its side. */
async function walkToTheEnd(page) {
  const side = Number((await subtitle(page).textContent()).match(/×(\d+)/)[1]);
  await walk(page, "d".repeat(side - 1) + "s".repeat(side - 1));
  await page.locator(".finished").waitFor();
}

async function winAt(page, time) {
  await page.clock.setFixedTime(time);
  await visit(page);
  await today(page).click();
  await walkToTheEnd(page);
}

function storage(page) {
  return page.evaluate(() => ({ ...localStorage }));
}

async function importFile(page, text) {
  await button(page, "Settings").click();
  const file = { name: "file.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
}

test("WebAssembly makes the days that are pinned for the native program", async ({ page }) => {
  const file = new URL("../../../tests/cli/daily_codes.txt", import.meta.url);
  const pins = [...readFileSync(file, "utf8").matchAll(/^(\w+) (\d\S+) (\S+)$/gm)];
  expect(pins).toHaveLength(42);
  await visit(page);
  const past = { attempts: [], now: { ms: 0, offset_minutes: 0 } };
  const requests = pins.map(([, game, day]) => ({ op: "daily.open", game, day, ...past }));
  const replies = await askEngine(page, requests);
  expect(replies.map(({ code }) => code)).toEqual(pins.map(([, , , code]) => code));
});

test("a streak survives midnight, reaches another tab, and is copied", async ({
  page,
  context,
}) => {
  await winAt(page, "2027-01-04T08:00+01:00");
  await page.clock.setFixedTime("2027-01-04T23:59+01:00");
  await visit(page);
  await expect(today(page)).toContainText("finished without help");
  await page.clock.setFixedTime("2027-01-05T23:59+01:00");
  await expect(today(page)).toContainText("1-day streak, not played");
  await today(page).click();
  await expect(subtitle(page)).toHaveText("Tuesday 5 January 2027 · 7×7 · easy");
  expect(await codeInPlay(page)).toBe(codeOf("cheese", "2027-01-05"));

  const other = await context.newPage();
  await other.clock.setFixedTime("2027-01-06T00:01+01:00");
  await visit(other);
  await expect(today(other)).toContainText("1-day streak");
  await page.bringToFront();
  await page.clock.setFixedTime("2027-01-06T00:02+01:00");
  await walkToTheEnd(page);
  await expect(note(page)).toContainText("Streak: 2 days.");
  await expect(today(other)).toContainText("2-day streak, not played");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy my result").click();
  await expect(note(page)).toContainText("copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Marelle · .*Hunt\nTuesday 5 January 2027 · easy\n\d+ short of the best, in \d:\d\d\n★ ★ \(2-day streak\)$/,
  );
});

test("the calendar plays past days, which keep their puzzle and earn no streak", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-01-06T10:00+01:00");
  const { code } = marelle(["cheese", "generate", "--size", "5", "--seed", "1"])[0];
  const begun = { ms: Date.UTC(2026, 11, 31, 12), offset_minutes: 60 };
  const attempt = { version: 1, game: "cheese", day: "2026-12-31", code, level: "easy", begun };
  await reloadWith(page, {
    [`marelle.daily.cheese.2026-12-31.${begun.ms}`]: JSON.stringify(attempt),
    "marelle.daily.cheese.broken": JSON.stringify({ ...attempt, day: "never" }),
  });
  await expect(page.locator(".notice")).toContainText("set aside");
  await button(card(page), "Calendar and results").click();
  await expect(page.locator(".days button")).toHaveCount(6);
  await expect(button(page, "Next month")).toBeDisabled();
  await page.locator("[aria-current=date]").press("ArrowUp");
  await expect(button(page, "Thursday 31 December 2026, begun")).toBeFocused();
  await button(page.getByRole("dialog"), "Continue").click();
  expect(await codeInPlay(page)).toBe(code);
  await walkToTheEnd(page);
  await button(page, "Calendar and results").click();
  await expect(page.locator(".chosen-day")).toContainText(
    /Streak: 0 days.*Finished on another day/,
  );
  await expect(page.locator(".by-level tbody tr")).toHaveText([/^easy1/]);
  expect(await accessibilityFaults(page)).toEqual([]);

  await visit(page, "fromages/2027-02-30");
  await expect(page.locator(".notices")).toContainText("“2027-02-30” is no day");
});

test("a warm-up is large and blank, counts five minutes, and stores nothing", async ({ page }) => {
  await page.clock.install({ time: "2027-01-04T08:00+01:00" });
  await visit(page, "binero/today");
  const blank = await binero(page);
  await fillBinero(page, 2);
  await visit(page);
  await button(page, "Calendar and results").first().click();
  const before = await storage(page);
  await button(page, "Project").click();
  await expect(page.locator("html")).toHaveClass(/projector/);
  await expect(page.getByRole("timer")).toHaveText("5:00");
  await button(page, "Start the five minutes").click();
  await button(page, "Pause").waitFor();
  await page.clock.fastForward("05:01");
  await expect(page.locator(".countdown")).toContainText("Time is up 0:00");
  expect(await binero(page)).toEqual(blank);
  expect(await accessibilityFaults(page)).toEqual([]);
  await fillBinero(page);
  await expect(note(page)).toContainText("without help");
  await expect(note(page)).not.toContainText("Streak");
  await page.locator("header").getByRole("button", { name: "Start screen" }).click();
  await expect(page.locator("html")).not.toHaveClass(/projector/);
  expect(await storage(page)).toEqual(before);
});

test("one file adds a player's data to that of a device in another time zone", async ({
  page,
  browser,
}) => {
  const release = readFileSync(new URL("../release/storage-1.1.json", import.meta.url), "utf8");
  await reloadWith(page, { ...JSON.parse(release), "marelle.kept.code.a.b": '{"version":1}' });
  await winAt(page, "2027-01-04T08:00+01:00");
  await visit(page);
  await button(page, "Settings").click();
  const { text } = await downloaded(page, () => button(page, "Export my data").click());
  const things = Object.keys(JSON.parse(text).entries).filter((name) => name.startsWith("kept."));
  expect(things).not.toContain("kept.code.a.b");

  const context = await browser.newContext({ timezoneId: "Pacific/Noumea", locale: "en-GB" });
  const far = await context.newPage();
  const best = { solved: [2], unaided: { faults: 0, elapsed_ms: 900 } };
  const records = JSON.stringify({ version: 1, categories: { "binero/4x4/easy": best } });
  await reloadWith(far, { "marelle.records": records });
  // It is Wednesday there, and still Tuesday in Paris.
  await winAt(far, "2027-01-05T22:00+01:00");
  await visit(far);
  await importFile(far, text);
  await expect(today(far)).toContainText("2-day streak");
  expect((await stored(far, "records")).categories["binero/4x4/easy"]).toEqual({
    solved: [2, 1],
    unaided: { faults: 0, elapsed_ms: 712 },
  });
  const once = await storage(far);
  expect(Object.keys(once).filter((key) => key.includes(".kept."))).toHaveLength(things.length + 1);
  await button(far.locator(".notice"), "Close").click();
  await importFile(far, text);
  await expect(far.locator(".notice")).toContainText("was added");
  expect(await storage(far)).toEqual(once);

  await importFile(far, text.slice(0, 200));
  await expect(far.getByRole("alert")).toContainText("Nothing was imported");
  await button(far.getByRole("dialog"), "Close").click();
  await importFile(
    far,
    readFileSync(new URL("../../../tests/fixtures/1.1/maze.save", import.meta.url)),
  );
  await far.locator(".play").waitFor();
  await context.close();
});
