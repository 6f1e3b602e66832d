// Random actions, reloads and two tabs, against a model in which nothing disappears.
//
// Each kind of thing has a way to start one, to add one unit of work to it, and to read from the
// screen which thing is shown and how much work it has. The model keeps the most work ever seen on
// each thing, and at the end *Recent* must lead back to every one with at least that much.

import { button, paste, visit } from "../../scripts/drive.mjs";
import { expect, recent, reloadWith, subtitle, test } from "../helpers.js";

const SEEDS = [1, 2, 3];
const ACTIONS = 45;

function randomBelow(seed) {
  let state = seed;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return Math.floor(state / 97) % count;
  };
}

/** `variant` is 0, 1 or 2, so that the same puzzle is often begun again. */
const KINDS = {
  game: {
    sign: "main .binero",
    show: (page) => visit(page, "binero"),
    async start(page, variant) {
      await KINDS.game.show(page);
      await button(page, "New").click();
      await page.getByLabel("Size").selectOption("8");
      await button(page, `Number ${variant + 1}`).click();
    },
    work: (page) => page.locator("td:not(.digit-0, .digit-1) > .cell").first().click(),
    async read(page) {
      const work = await page.locator("td.digit-0:not(.clue)").count();
      return [await subtitle(page).textContent(), work];
    },
  },
  drawing: {
    sign: ".pointed",
    show: (page) => visit(page, "editor"),
    async start(page, variant) {
      await KINDS.drawing.show(page);
      await button(page, "Blank maze").click();
      await page.getByLabel("Rows").selectOption(String(7 + variant));
      await button(page, "Create").click();
    },
    async work(page) {
      await page.locator('.cell:not([aria-label*="wall above"])').first().focus();
      await page.keyboard.press("Shift+ArrowUp");
    },
    async read(page) {
      const work = await page.locator('.cell[aria-label*="wall above"]').count();
      return [await subtitle(page).textContent(), work - 6];
    },
  },
  table: {
    sign: ".lesson",
    show: (page) => visit(page, "lesson"),
    async start(page, variant) {
      await KINDS.table.show(page);
      await paste(page, "0 1 2 3 4 5\n".repeat(6 + variant));
      await expect(page.locator(".lesson-table tbody tr")).toHaveCount(6 + variant);
      await button(page, "Do it").click();
      await button(page, "Skip or start again").click();
      await button(page, "Erase my table and start again").click();
    },
    async work(page) {
      await button(page, "Do it").click();
      await button(page, "Show me").click();
    },
    read: async (page) => [page.url().split("#")[1], await page.locator("td.filled").count()],
  },
};

/** The kind, the name and the work of what the tab shows. */
async function look(page) {
  const signs = Object.values(KINDS).map(({ sign }) => sign);
  await page.locator(signs.join()).waitFor({ state: "attached" });
  for (const [kind, { sign, read }] of Object.entries(KINDS)) {
    if (await page.locator(sign).count()) {
      const [name, work] = await read(page);
      return { kind, name: `${kind} ${name}`, work };
    }
  }
}

/** Waits until a tab has heard all that the other stored, as it has when a user turns to it. */
async function turnTo(page, other) {
  const token = String(Math.random());
  await page.evaluate(() => {
    window.heard = new Promise((done) =>
      addEventListener("storage", ({ key }) => key === "token" && done()),
    );
  });
  await other.evaluate((token) => localStorage.setItem("token", token), token);
  await page.evaluate(() => window.heard);
}

for (const seed of SEEDS) {
  test(`nothing made is lost, seed ${seed}`, async ({ page: first, context }) => {
    test.slow();
    const below = randomBelow(seed);
    const pick = (list) => list[below(list.length)];
    await reloadWith(first, { "marelle.settings": '{"version":1,"taught_binero":true}' });
    let [page, other] = [first, await context.newPage()];
    await KINDS.game.show(page);
    await KINDS.drawing.show(other);

    const most = new Map();
    const actions = {
      async work({ kind, name, work }) {
        await KINDS[kind].work(page);
        expect(await look(page)).toEqual({ kind, name, work: work + 1 });
        most.set(name, Math.max(most.get(name) ?? 0, work + 1));
      },
      start: () => pick(Object.values(KINDS)).start(page, below(3)),
      async leave() {
        await visit(page);
        await pick(Object.values(KINDS)).show(page);
      },
      async reload(before) {
        await page.reload();
        expect(await look(page)).toEqual(before);
      },
      async bringBack() {
        const things = await recent(page);
        await things.nth(below(await things.count())).click();
      },
      async changeTab() {
        await turnTo(other, page);
        [page, other] = [other, page];
      },
    };
    const weighted = [...Object.keys(actions), "start", "changeTab", ...Array(6).fill("work")];
    for (let count = 0; count < ACTIONS; count += 1) {
      const name = pick(weighted);
      await test.step(name, async () => actions[name](await look(page)));
    }

    await other.close();
    // On the start screen no clock runs, which would change the order of the list.
    await visit(page);
    await page.reload();
    const found = new Map();
    const count = await (await recent(page)).count();
    await page.keyboard.press("Escape");
    // Opening the oldest makes it the latest, so this goes through them all.
    for (let done = 0; done < count; done += 1) {
      await (await recent(page)).last().click();
      const { name, work } = await look(page);
      found.set(name, Math.max(found.get(name) ?? 0, work));
    }
    expect(most.size).toBeGreaterThan(2);
    expect([...most].filter(([name, work]) => !(found.get(name) >= work))).toEqual([]);
  });
}
