import { binero, marelle } from "../../scripts/drive.mjs";
import { pageUrl } from "../../scripts/paths.mjs";
import { release } from "../app/releases.js";
import { host } from "../host.js";
import { expect, KEYS, test } from "./webkit.js";

const goTo = (webkit, path) => webkit.evaluate((path) => location.assign(`#${path}`), path);

async function open(webkit, text, game) {
  await goTo(webkit, "");
  await webkit.press("Open a code or a file");
  await webkit.type(text.replaceAll("\n", KEYS.enter));
  await webkit.click(`dialog .chip:nth-child(${game}) input`);
  await webkit.press("Open");
}

test("WebKit plays each game, keeps it, prints, and teaches the lesson", async ({ webkit }) => {
  await test.step("Binero, across a reload", async () => {
    await webkit.visit(`${pageUrl}#binero/4/easy/1`);
    await webkit.find("main .cell");
    const start = (await binero(webkit)).join("");
    const [{ solution }] = marelle(["binero", "solve", "-"], (await binero(webkit)).join("\n"));
    const empty = [...start].flatMap((mark, index) => (mark === "." ? index : []));
    for (const index of empty) {
      const [row, column] = [Math.floor(index / 4), index % 4];
      await webkit.click(`main .cell[aria-label^="${"ABCD"[column]}${row + 1},"]`);
      await webkit.type(solution[row][column]);
      if (index === empty[0]) {
        await webkit.reload();
        await webkit.find("main .cell");
        expect((await binero(webkit))[row][column]).toBe(solution[row][column]);
      }
    }
    await webkit.shows(".note.won", "Solved!");
    await webkit.find(".note .medal");
  });

  await test.step("a maze, saved to a file", async () => {
    await goTo(webkit, "maze/6/medium/3/stars");
    await webkit.press("Down");
    await webkit.shows(".note", "A wall!");
    await webkit.press("Menu");
    await webkit.press("Save to a file");
    const { name, text } = await webkit.output("file");
    expect(name).toBe("marelle-maze.json");
    expect(JSON.parse(text).puzzle).toMatch(/^M1-/);
  });

  await test.step("a cheese hunt, and its lesson", async () => {
    await open(webkit, ".F\n..\nF.\nF.", 3);
    await webkit.find(".hunt");
    await webkit.type(KEYS.down.repeat(3) + KEYS.right);
    await webkit.shows(".note.won", "A perfect path!");
    await webkit.press("The lesson");
    await webkit.press("Do it");
    await webkit.find(".lesson-keys");
    await webkit.type([..."01011122"].join(KEYS.enter) + KEYS.enter);
    await webkit.shows(".lesson-table .filled b", [..."01011122"].join("\n"));
    await webkit.press("Compare");
    await webkit.shows("main", "Memoisation");
  });

  await test.step("worksheets", async () => {
    await goTo(webkit, "");
    await webkit.press("Print worksheets");
    await webkit.press("Sheets");
    expect(await webkit.output("printed")).toMatch(/Fill each grid.*B1-/s);
  });
});

test("WebKit keeps the site, takes a release, and starts without a network", async ({ webkit }) => {
  const site = await host(release(1), { folder: "/nsi/" });
  try {
    await webkit.visit(site.address);
    await webkit.eventually(() => navigator.serviceWorker.controller !== null).toBe(true);
    site.files = release(2);
    const comeBack = () => {
      document.dispatchEvent(new Event("visibilitychange"));
      return document.querySelector(".notices").textContent;
    };
    await webkit.eventually(comeBack).toContain("A new version");
    site.isReachable = false;
    await webkit.visit(`${site.address}#binero/4/easy/1`);
    await webkit.find('[data-release="2"] main .cell');
  } finally {
    site.close();
  }
});
