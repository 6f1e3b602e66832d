import { binero, button, fillBinero, visit, walk } from "../../scripts/drive.mjs";
import { downloaded, expect, note, recent, reloadWith, test } from "../helpers.js";

test.use({ timezoneId: "Europe/Paris" });

async function exported(page) {
  await visit(page);
  await button(page, "Settings").click();
  const { text } = await downloaded(page, () => button(page, "Export my data").click());
  await page.keyboard.press("Escape");
  return text;
}

async function openData(page, text) {
  await button(page, "Open a code or a file").click();
  const file = { name: "data.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("a game that goes between two devices stays one game, at its latest", async ({ page }) => {
  await visit(page, "binero/2026-12-29");
  await expect(note(page)).toContainText("two rows or two columns may be alike");
  await fillBinero(page, 1);
  const earlier = await exported(page);
  const leftBehind = await page.evaluate(() => ({ ...localStorage }));
  await visit(page, "binero");
  await fillBinero(page, 2);
  const board = await binero(page);
  const later = await exported(page);

  await openData(page, earlier);
  await expect(await recent(page)).toHaveText([/3 moves/]);

  await page.evaluate(() => localStorage.clear());
  await reloadWith(page, leftBehind);
  await openData(page, later);
  await button(page, "Continue").click();
  await page.locator(".play").waitFor();
  expect(await binero(page)).toEqual(board);
  await expect(await recent(page)).toHaveText([/3 moves/]);
});

test("a projected calendar shows six weeks and every level without scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.clock.setFixedTime("2027-05-31T10:00+02:00");
  const entries = ["easy", "medium", "hard"].map((level, rank) => {
    const day = `2027-05-${29 + rank}`;
    const begun = { ms: Date.parse(`${day}T07:00Z`), offset_minutes: 120 };
    const finish = { ms: begun.ms, helped: true, faults: 12, elapsed_ms: 754_000 };
    const attempt = { version: 1, game: "cheese", day, code: "C1", level, begun, finish };
    return [`marelle.daily.cheese.${day}.${begun.ms}`, JSON.stringify(attempt)];
  });
  const settings = { version: 1, language: "fr", projector: true };
  await reloadWith(page, {
    ...Object.fromEntries(entries),
    "marelle.settings": JSON.stringify(settings),
  });
  await button(page, "Calendrier et résultats").last().click();
  await expect(page.locator(".by-level tbody tr")).toHaveCount(3);
  const body = page.locator(".dialog-body");
  expect(await body.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
});

test("another try at a warm-up stays on the projector", async ({ page }) => {
  await visit(page, "warmup/cheese/2027-01-04");
  await walk(page, "dddddsssss");
  await button(page, "Try again").click();
  await expect(button(page, "Start the five minutes")).toBeEnabled();
  const names = await page.evaluate(() => Object.keys(localStorage));
  expect(names.filter((name) => name.startsWith("marelle.kept."))).toEqual([]);
});
