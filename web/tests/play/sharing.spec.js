import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import {
  askEngine,
  binero,
  button,
  fillBinero,
  marelle,
  paste,
  visit,
  walk,
} from "../../scripts/drive.mjs";
import { pageFile } from "../../scripts/paths.mjs";
import {
  accessibilityFaults,
  bringBack,
  counter,
  downloaded,
  expect,
  menu,
  openText,
  subtitle,
  test,
} from "../helpers.js";

const GRID = ["....", "1.1.", ".0..", "..00"];

test("WebAssembly and the native program make the same puzzles from the same seeds", async ({
  page,
}) => {
  const sizes = { binero: [6, 10], maze: [5, 30], cheese: [5, 20] };
  const wanted = Object.entries(sizes).flatMap(([game, sides]) =>
    sides.flatMap((side) =>
      ["easy", "medium", "hard", ...(game === "binero" ? ["expert"] : [])].flatMap((level) =>
        ["1", "18446744073709551615"].map((seed) => ({
          game,
          rows: side,
          columns: side,
          level,
          seed,
        })),
      ),
    ),
  );
  const native = wanted.map(
    ({ game, rows, level, seed }) =>
      marelle([game, "generate", "--size", String(rows), "--level", level, "--seed", seed])[0].code,
  );
  await visit(page);
  const replies = await askEngine(
    page,
    wanted.map((each) => ({ op: "new", ...each })),
  );
  expect(replies.map(({ code }) => code)).toEqual(native);
  expect(new Set(native).size).toBe(wanted.length);
});

test("a save goes from the page to the terminal, and back", async ({ page }) => {
  await visit(page, "cheese/6/easy/1");
  await walk(page, "ds");
  const { path } = await downloaded(page, () => menu(page, "Save to a file"));
  const back = test.info().outputPath("back.json");
  const views = marelle(["open", path], `dd\nsave ${back}\n`);
  expect(views[0].position).toEqual([2, 2]);

  await menu(page, "Open a code or a file");
  await page.locator("input[type=file]").setInputFiles(back);
  await expect(page.locator("main > .unseen")).toContainText("Row 2, column 4");
  await expect(counter(page, "Cheese")).toHaveText(String(views[1].score));
});

test("from a file, there is a code and no link; a bad code changes nothing", async ({ page }) => {
  await visit(page, "binero/6/easy/1");
  const clues = await binero(page);
  await fillBinero(page, 1);
  await button(page, "Share").click();
  const code = await page.getByRole("textbox").inputValue();
  expect(marelle(["open", code])[0].rows).toEqual(clues);
  await expect(page.getByRole("dialog").getByRole("img")).toHaveCount(0);
  const rows = await binero(page);

  for (const bad of [code.slice(0, -2), "binero/5/easy/1", "binero/6/easy/x", "%", "<img src=x>"]) {
    await visit(page, bad);
    await expect(page.locator(".notice")).toHaveCount(1);
    await expect(page.locator("img")).toHaveCount(0);
    await button(page, "Continue").click();
    await expect.poll(() => binero(page)).toEqual(rows);
  }
  await visit(page, code);
  await expect(page).toHaveURL(/#binero$/);
  await expect.poll(() => binero(page)).toEqual(rows);
});

test("an address may be in French, and a bad one says what it needs", async ({ page }) => {
  await visit(page, "binero/8/moyen/12");
  await expect(subtitle(page)).toHaveText("8×8 · medium · no. 12");
  await visit(page, "Labyrinthe/5/difficile/2/étoiles");
  await expect(subtitle(page)).toHaveText("5×5 · stars · hard · no. 2");
  await visit(page, "fromage/6/facile/3");
  await expect(subtitle(page)).toHaveText("6×6 · easy · no. 3");
  await paste(page, "https://example.org/marelle.html#binero/6/hard/4");
  await expect(subtitle(page)).toHaveText("6×6 · hard · no. 4");
  await visit(page, "nowhere");
  await expect(page.locator(".notice")).toContainText("as in #binero/6/easy/1");
  await button(page, "Close").click();
  await visit(page, "binero/8/moyenne/12");
  await expect(page.locator(".notice")).toContainText("as in #binero/6/easy/1");
});

test("Open takes an address however it is written, and keeps a text that it refuses", async ({
  page,
}) => {
  for (const [index, start] of ["#", "", "marelle.html#"].entries()) {
    await visit(page);
    await openText(page, ` ${start}binero/8/moyen/${index + 1}\n`);
    await expect(subtitle(page)).toHaveText(`8×8 · medium · no. ${index + 1}`);
  }
  await paste(page, "01.\n1@0");
  await expect(page.getByRole("alert")).toContainText("line 2");
  await page.reload();
  await bringBack(page, "Pasted text");
  await expect(page.getByRole("textbox")).toHaveValue("01.\n1@0");
});

test("a file's grids past the hundredth, or after a faulty one, can be opened", async ({
  page,
}) => {
  await visit(page, "binero/6/easy/1");
  await paste(page, `${"0.\n..\n\n".repeat(119)}${GRID.join("\n")}`);
  await page.getByLabel("There are 120 puzzles").fill("120");
  await button(page, "Open").click();
  await expect.poll(() => binero(page)).toEqual(GRID);

  await paste(page, "0@\n..\n\n1.\n..");
  await expect(page.getByRole("alert")).toContainText("line 1");
  await expect(page.getByLabel("Which one?")).toHaveValue("2");
  await button(page, "Open").click();
  await expect.poll(() => binero(page)).toEqual(["1.", ".."]);
});

test("when hosted, a link and a QR code carry the puzzle", async ({ page }) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(pageFile));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    const address = `http://127.0.0.1:${server.address().port}/nsi/marelle.html`;
    await page.goto(`${address}?pupil=7#maze/5/hard/2/exit`);
    await button(page, "Share").click();
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    expect(await accessibilityFaults(page)).toEqual([]);
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    expect(link.split("#")[0]).toBe(address);
    await page.evaluate(() => localStorage.clear());
    await page.goto(link);
    await expect(subtitle(page)).toHaveText("5×5 · exit · hard · no. 2");
    expect(asked).toEqual(["/nsi/marelle.html?pupil=7", "/nsi/marelle.html"]);
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

test("a dropped file offers its puzzles, and pasted text is played", async ({ page }) => {
  await visit(page, "binero/6/easy/1");
  const lists = JSON.stringify(GRID.map((row) => [...row].map((mark) => mark.replace(".", ""))));
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "<b>grilles</b>.py"));
    document.body.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, `petite = [["0", ""], ["", ""]]\ngrande = ${lists}\n`);
  await expect(button(page, "<b>grilles</b>.py")).toBeVisible();
  await page.getByLabel("Which one?").selectOption({ label: "grande" });
  await button(page, "Open").click();
  await expect.poll(() => binero(page)).toEqual(GRID);

  await paste(page, "0...\n.<b>\n....\n....");
  await expect(page.getByRole("alert")).toContainText("line 2");
  await button(page, "Close").click();
  expect(await binero(page)).toEqual(GRID);
  await paste(page, "1.\n..");
  await expect.poll(() => binero(page)).toEqual(["1.", ".."]);
});

test("a file's warning comes before play, beside the option that it names", async ({ page }) => {
  await visit(page, "cheese/5/easy/1");
  await paste(page, "4\t1\n2\t7");
  await expect(page.getByRole("alert")).toContainText("tick “Count the start”");
  await page.getByRole("checkbox", { name: "Count the start" }).check();
  await button(page, "Open").click();
  await expect(counter(page, "Sum")).toHaveText("4");
});

test("a link to a puzzle that was left half played offers to go on with it", async ({ page }) => {
  await visit(page, "binero/6/easy/1");
  await page.locator("td:not(.digit-0, .digit-1) > .cell").first().click();
  await visit(page, "binero/6/easy/2");
  await expect(button(page, "Go on with it")).toHaveCount(0);
  await visit(page, "binero/6/easy/1");
  await expect(page.locator("td.digit-0:not(.clue)")).toHaveCount(0);
  await button(page, "Go on with it").click();
  await expect(page.locator("td.digit-0:not(.clue)")).toHaveCount(1);
});
