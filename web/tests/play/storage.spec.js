import { binero, button, fillBinero, held, paste, visit } from "../../scripts/drive.mjs";
import {
  bringBack,
  counter,
  downloaded,
  expect,
  fillStorage,
  menu,
  recent,
  reloadWith,
  said,
  subtitle,
  test,
} from "../helpers.js";

/** Begins a library Binero, and gives its rows once two moves are stored. */
async function begin(page, number = 1) {
  await visit(page, `binero/6/easy/${number}`);
  await expect(subtitle(page)).toContainText(`no. ${number}`);
  return playOn(page, 2);
}

async function playOn(page, moves) {
  const empty = Number(await counter(page, "Empty").textContent());
  await fillBinero(page, moves);

  await expect(counter(page, "Empty")).toHaveText(String(empty - moves));
  return binero(page);
}

test("a game survives a reload with its history, and the start screen continues it", async ({
  page,
}) => {
  const rows = await begin(page);
  await button(page, "Undo").click();
  await expect(button(page, "Redo")).toBeEnabled();
  await visit(page);
  await page.reload();
  await button(page, "Continue").click();
  await button(page, "Redo").click();
  await expect.poll(() => binero(page)).toEqual(rows);
});

test("the clock stops while paused or hidden, and its time survives a reload", async ({ page }) => {
  const seconds = async () => {
    await page.clock.runFor(500);
    const [minutes, rest] = (await page.getByRole("timer").textContent()).split(":");
    return minutes * 60 + Number(rest);
  };
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.clock.install();
  await visit(page, "cheese/5/easy/1");
  await page.clock.fastForward("10:00");
  await button(page, "Pause").click();
  await expect(page.locator("main").locator("..")).toHaveCSS("opacity", "0");
  await page.clock.fastForward("20:00");
  await button(page, "Resume").click();
  await hide(true);
  await page.clock.fastForward("20:00");
  await hide(false);
  await page.clock.fastForward("05:00");
  await page.reload();
  await page.getByRole("timer").waitFor();
  expect(Math.floor((await seconds()) / 300)).toBe(3);
});

test("a game replaced by a new one is brought back, at once or later", async ({ page }) => {
  const rows = await begin(page);
  await button(page, "New").click();
  await button(page, "Play a new puzzle").click();
  await button(page, "Bring back").click();
  await expect.poll(() => binero(page)).toEqual(rows);

  for (let number = 2; number < 14; number += 1) {
    await visit(page, `binero/4/easy/${number}`);
    await expect(subtitle(page)).toContainText(`no. ${number}`);
  }
  await page.reload();
  await bringBack(page, "2 moves");
  await expect.poll(() => binero(page)).toEqual(rows);
});

test("a damaged or newer save is set aside with a message, and can be downloaded", async ({
  page,
}) => {
  await begin(page);
  const game = await held(page, "game.binero");
  const newer = JSON.stringify({ ...JSON.parse(game.save), version: 99 });
  const entry = (save, version = 1) =>
    JSON.stringify({ version, at: 9e12, data: { ...game, save } });
  const key = "kept.game.binero.x";
  const cases = [
    [key, '{"version":1,"sa', "damaged", '{"version":1,"sa'],
    [key, entry(game.save.slice(0, 60)), "damaged", game.save.slice(0, 60)],
    [key, entry(newer), "newer Marelle", newer],
    [key, entry(game.save, 2), "newer Marelle", game.save],
    ["settings", "[]", "damaged", "[]"],
  ];
  for (const [name, text, message, kept] of cases) {
    await reloadWith(page, { [`marelle.${name}`]: text });
    await expect(await recent(page)).toHaveText([/2 moves/]);
    await page.keyboard.press("Escape");
    await expect(page.locator(".notice")).toContainText(message);
    await button(page, "Settings").click();
    const last = page.getByRole("button", { name: "Data set aside" }).last();
    expect((await downloaded(page, () => last.click())).text).toBe(kept);
  }
  await reloadWith(page, { "marelle.records": '{"version":1,"categories":{"a":3}}' });
  await button(page, "Choose…").first().click();
  await expect(page.locator(".notice")).toContainText("damaged");
  await begin(page);
});

test("a second tab on the same game is followed, with a message", async ({ page, context }) => {
  await begin(page);
  const other = await context.newPage();
  await visit(other, "binero");
  const rows = await playOn(other, 1);
  await expect(page.locator(".notice")).toContainText("another tab");
  await expect.poll(() => binero(page)).toEqual(rows);
});

test("two tabs keep a game each, through a reload", async ({ page, context }) => {
  const ours = await begin(page);
  const other = await context.newPage();
  const theirs = await begin(other, 2);
  await page.reload();
  await expect.poll(() => binero(page)).toEqual(ours);
  await other.close();
  await bringBack(page, "no. 2");
  await expect.poll(() => binero(page)).toEqual(theirs);
});

test("two tabs that move at the same moment leave a game each", async ({ page, context }) => {
  await begin(page);
  const other = await context.newPage();
  await other.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await visit(other, "binero");
  await playOn(page, 3);
  await playOn(other, 1);
  await expect(await recent(other)).toHaveText([/3 moves/, /5 moves/]);
});

test("a second tab does not turn the clock back", async ({ page, context }) => {
  await page.clock.install();
  await begin(page);
  await page.clock.fastForward("10:00");
  const other = await context.newPage();
  await visit(other, "binero");
  await playOn(other, 1);
  await expect(page.locator(".notice")).toContainText("another tab");
  await playOn(page, 1);
  expect((await held(page, "game.binero")).elapsed_ms).toBeGreaterThan(600_000);
});

test("a second game of the same puzzle does not push out the first", async ({ page }) => {
  await visit(page, "binero/8/medium/12");
  await playOn(page, 6);
  for (const [number, moves] of [
    [13, 0],
    [12, 1],
    [14, 0],
  ]) {
    await button(page, "New").click();
    await button(page, `Number ${number}`).click();
    await playOn(page, moves);
  }
  await expect(await recent(page)).toHaveText([/14 Not begun/, /12 1 move /, /12 6 moves/]);
});

test("keys that come just before a reload are kept", async ({ page }) => {
  await visit(page, "cheese/7/easy/1");
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    for (const key of "Right Down Right Down Right Down Down".split(" ")) {
      dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${key}` }));
    }
    location.reload();
  });
  await reloaded;
  await expect(said(page)).toContainText("Row 5, column 4");
});

test("a save whose moves are all undone opens, beside the game in play", async ({ page }) => {
  await begin(page);
  await button(page, "Undo").click({ clickCount: 2 });
  const { text } = await downloaded(page, () => menu(page, "Save to a file"));
  await playOn(page, 1);
  await paste(page, text);
  await expect(button(page, "Redo")).toBeEnabled();
  await expect(await recent(page)).toHaveText([/0 moves/, /1 move /]);
});

test("Recent deletes a thing only when asked twice", async ({ page }) => {
  await begin(page);
  await begin(page, 2);
  const things = await recent(page);
  await button(page, "Delete").last().click();
  await expect(things).toHaveCount(2);
  await button(page, "Delete for good").click();
  await page.reload();
  await expect(await recent(page)).toHaveText([/no\. 2/]);
});

const BROKEN = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  full: fillStorage,
};

for (const [state, arrange] of Object.entries(BROKEN)) {
  test(`with storage ${state}, the page plays and says that it cannot save`, async ({ page }) => {
    await page.addInitScript(arrange);
    const rows = await begin(page);
    await expect(page.locator(".notice")).toContainText("will not let Marelle save");
    await button(page, "Close").click();
    await expect(subtitle(page)).toContainText("Not saved");
    await visit(page, "binero/6/easy/2");
    await button(page, "Bring back").click();
    await expect.poll(() => binero(page)).toEqual(rows);
  });
}

test("clearing my data leaves nothing of Marelle's in any tab, and touches nothing else", async ({
  page,
  context,
}) => {
  await begin(page);
  const other = await context.newPage();
  await begin(other, 2);
  await page.evaluate(() => localStorage.setItem("another.site", "kept"));
  await menu(page, "Settings");
  await button(page, "Clear my data").click();
  await button(page, "Delete everything").click();
  await expect(button(page, "Play")).toHaveCount(3);
  await expect(other.locator(".notice")).toContainText("Your data was cleared");
  await expect(button(other, "Play")).toHaveCount(3);
  await other.reload();
  await page.reload();
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["another.site"]);
});
