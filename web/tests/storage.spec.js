import { readdirSync, readFileSync } from "node:fs";
import { binero, button, fillBinero, stored, visit, walk } from "../scripts/drive.mjs";
import { counter, downloaded, expect, menu, subtitle, test } from "./helpers.js";

const FIXTURES = new URL("fixtures/", import.meta.url);

/** Begins a library Binero, and gives its rows once two moves are stored. */
async function begin(page, number = 1) {
  await visit(page, `binero/6/easy/${number}`);
  await expect(subtitle(page)).toContainText(`no. ${number}`);
  return playOn(page, 2);
}

async function playOn(page, moves) {
  const empty = Number(await counter(page, "Empty").textContent());
  await fillBinero(page, moves);
  // A check waits its turn behind the moves.
  await button(page, "Check").click();
  await expect(page.locator(".rules")).toBeHidden();
  await expect(counter(page, "Empty")).toHaveText(String(empty - moves));
  return binero(page);
}

async function reloadWith(page, entries) {
  await visit(page);
  await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await page.reload();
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
  await expect(page.getByRole("table")).toBeHidden();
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
  await menu(page, "Earlier games");
  await page.getByRole("listitem").filter({ hasText: "Under way" }).getByRole("button").click();
  await expect.poll(() => binero(page)).toEqual(rows);
});

test("a damaged or newer save is set aside with a message, and can be downloaded", async ({
  page,
}) => {
  await begin(page);
  const game = await stored(page, "game.binero");
  const newer = JSON.stringify({ ...JSON.parse(game.save), version: 99 });
  const cases = [
    ["game.binero", '{"version":1,"sa', "damaged", '{"version":1,"sa'],
    [
      "game.binero",
      JSON.stringify({ ...game, save: game.save.slice(0, 60) }),
      "damaged",
      game.save.slice(0, 60),
    ],
    ["game.binero", JSON.stringify({ ...game, save: newer }), "newer Marelle", newer],
    ["game.binero", JSON.stringify({ ...game, version: 2 }), "newer Marelle", game.save],
    ["settings", "[]", "damaged", "[]"],
  ];
  for (const [name, text, message, kept] of cases) {
    await reloadWith(page, { [`marelle.${name}`]: text });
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

test("a second tab's different game is kept, with a message", async ({ page, context }) => {
  await begin(page);
  const other = await context.newPage();
  const theirs = await begin(other, 2);
  await other.close();
  await fillBinero(page, 1);
  await expect(page.locator(".notice")).toContainText("Another tab had saved a different game");
  await menu(page, "Earlier games");
  await page.getByRole("listitem").filter({ hasText: "no. 2" }).getByRole("button").click();
  await expect.poll(() => binero(page)).toEqual(theirs);
});

const BROKEN = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22, count = 0; size >= 1; count += 1) {
      try {
        localStorage.setItem(`filler${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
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

test("clearing my data leaves nothing of Marelle's, and touches nothing else", async ({ page }) => {
  await begin(page);
  await page.evaluate(() => localStorage.setItem("another.site", "kept"));
  await menu(page, "Settings");
  await button(page, "Clear my data").click();
  await button(page, "Delete everything").click();
  await expect(button(page, "Play")).toHaveCount(3);
  await page.reload();
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["another.site"]);
});

// A fixture is what a release left in a browser. It is never edited: a new format adds another.
for (const file of readdirSync(FIXTURES).filter((name) => name.startsWith("storage-"))) {
  test(`what ${file} stored still opens`, async ({ page }) => {
    await reloadWith(page, JSON.parse(readFileSync(new URL(file, FIXTURES), "utf8")));
    await expect(button(page, "Continue")).toHaveCount(3);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await visit(page, "binero");
    await expect.poll(() => binero(page)).toEqual(["01..", "1.1.", ".0..", "..00"]);
    await button(page, "Redo").click();
    await expect(counter(page, "Empty")).toHaveText("8");
    await menu(page, "Earlier games");
    await expect(page.getByRole("dialog")).toContainText("4×4 · easy · no. 1");
    await button(page, "Bring back").click();
    await expect(subtitle(page)).toContainText("no. 1");
    await button(page, "New").click();
    await expect(button(page, "Number 1, solved")).toBeVisible();
    await visit(page, "maze");
    await expect(counter(page, "Hits")).toHaveText("1");
    await expect(page.locator("[aria-current]")).toHaveText("you, wall on the right");
    await visit(page, "cheese");
    await expect(counter(page, "Cheese")).toHaveText("1");
    await walk(page, "dds");
    await expect(counter(page, "Best")).toHaveText("3");
    await visit(page, "editor");
    await expect(page.locator(".cell").first()).toHaveAccessibleName(/wall on the right/);
    await expect(page.locator(".notice")).toHaveCount(0);
    await visit(page, "maze/3/easy/1");
    await expect
      .poll(async () => JSON.parse((await stored(page, "game.maze")).save).help.second_try)
      .toBe(true);
  });
}
