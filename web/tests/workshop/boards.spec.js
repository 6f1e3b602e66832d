import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strToU8, zipSync } from "fflate";
import { button } from "../../scripts/drive.mjs";
import { rootFolder } from "../../scripts/paths.mjs";
import { accessibilityFaults, expect, test } from "../helpers.js";
import { editor, fileInput, openWorkshop, upload, write } from "./helpers.js";

const FOLDER = join(rootFolder, "data/exercises");
const fenced = ([game, text]) => `\`\`\`${game}\n${text}\n\`\`\`\n`;
const cells = (figure) => figure.locator("tbody td");

async function press(page, keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
  }
}

/** Opens a teacher's exercise whose statement is these blocks, and gives its figures. */
async function openBlocks(page, blocks) {
  const exercise =
    "# --- PYODIDE:code --- #\ndef f(): ...\n# --- PYODIDE:corr --- #\ndef f(): return 1\n";
  const zip = zipSync({
    "exo.py": strToU8(`${exercise}# --- PYODIDE:tests --- #\nassert f() == 1\n`),
    "enonce.md": strToU8(`# Mine\n\n${blocks.map(fenced).join("\n")}`),
  });
  await openWorkshop(page);
  await fileInput(page).setInputFiles(upload("mine.zip", zip));
  await expect(page.locator(".prose figure")).toHaveCount(blocks.length);
  return page.locator(".prose figure").all();
}

test("every built-in board is drawn, and its example can be played", async ({ page }, info) => {
  await openWorkshop(page);
  for (const name of readdirSync(FOLDER)) {
    const statement = readFileSync(join(FOLDER, name, "statement.md"), "utf8");
    await openWorkshop(page, name);
    await expect(page).toHaveTitle(`${statement.match(/^# (.*)/)[1]} · Marelle`);
    const count = statement.match(/^```[a-z]/gm)?.length ?? 0;
    await expect(page.locator(".prose figure .grid"), name).toHaveCount(count);
    await expect(button(page, "Play first"), name).toHaveCount(
      count && !name.endsWith("-bac") ? 1 : 0,
    );
  }

  await openWorkshop(page, "cheese-score");
  await write(page, "# mine");
  await button(page, "Play first").press("Enter");
  await press(page, "ArrowUp ArrowDown ArrowDown ArrowRight ArrowRight");
  const game = page.getByRole("dialog");
  await expect(game).toContainText("Row 3, column 3. Score: 3.");
  await cells(game).last().click();
  await expect(game.getByRole("heading", { level: 3 })).toContainText("perfect");
  await button(page, "Back to the exercise").click();
  await expect(editor(page)).toHaveText("# mine");
  await expect(button(page, "Play first")).toBeFocused();

  await button(page, "Print the statement").click();
  const printed = page.frameLocator(".print-frame");
  await expect(printed.locator(".example-path")).toHaveCSS("stroke-width", "30px");
  await expect(printed.locator("button")).toHaveCount(0);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "statement.html").click(),
  ]);
  await download.saveAs(info.outputPath("statement.html"));

  await openWorkshop(page, "bot-exit");
  await button(page, "Play first").click();
  await press(page, "ArrowRight ArrowRight ArrowDown");
  await expect(game).toContainText("You are at 0,0. 1 hit.");
  await press(page, "ArrowDown ArrowRight ArrowRight");
  await expect(game.getByRole("heading", { level: 3 })).toBeVisible();
  await press(page, "Escape");

  await openWorkshop(page, "binero-test");
  await button(page, "Play first").click();
  await press(page, "ArrowDown ArrowDown ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight 1");
  await expect(game.locator("td.wrong").first()).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  await game.locator(".cell").last().click({ clickCount: 2 });
  await expect(game.getByRole("heading", { level: 3 })).toContainText("olved");

  await page.goto(pathToFileURL(info.outputPath("statement.html")).href);
  await expect(page.locator("figure th")).toHaveText([..."1234123"]);
  expect((await cells(page).first().boundingBox()).width).toBeGreaterThan(30);
});

test("a teacher's block is drawn in their convention, or says where it is wrong", async ({
  page,
}) => {
  const faults = [
    ["cheese", "[[0, 1],\n [1]]", /line 2/i],
    ["cheese", "0 1\n1 0\nchemin = [(0, 0)]", /Line 3: \(0, 0\) is outside the grid.*from 1/],
    ["cheese", "0 1\n1 0\nchemni = []", /Line 3: “chemni” is not a setting/],
    ["cheese", "0 1\n1 0\ncases = (1, 1)", /Line 3: “cases” must be a list/],
    ["cheese", "0 1\n1 0\nnumbers = [[1, 2]]", /Line 3: .*2 rows of 2 values/],
    ["cheese", "0 1\n1 0\norigin = 2", /Line 3: .*0, 1/],
    ["cheese", "0 1\n1 0\n\n0 0\n1 1", /a single grid/],
    ["maze", '[["1011", "0111"]]\npath = "dd"', /Line 2: the letters/],
    ["maze", '[["1011", "01x1"]]', /line 1.*01x1/i],
    ["binero", "", /no grid/],
  ];
  const [turned, marked, bare, ...wrong] = await openBlocks(page, [
    ["cheese", "0 5 7\n2 3 4\naxes = 'x, y'\norigin = 0\ncells = [\n  (2, 0),\n]\n# <b>Seven</b>"],
    ["maze", "+---+---+\n| S   G |\n+---+---+"],
    ["maze", "+---+---+\n|       |\n+---+---+"],
    ...faults,
  ]);
  await expect(turned.locator("th")).toHaveText([..."01201"]);
  await expect(turned.locator("small")).toHaveText(["x →", "y →"]);
  await expect(cells(turned)).toHaveText(["0", "5", "7circled cell", "2", "3", "4"]);
  await expect(turned.locator("figcaption")).toContainText("<b>Seven</b>");
  await expect(cells(marked)).toHaveText([/^start/, /^exit/]);
  await expect(bare.locator(".drawing")).toHaveCount(0);
  for (const [rank, figure] of wrong.entries()) {
    await expect(figure.locator(".problem")).toHaveText(faults[rank][2]);
  }
  expect(await accessibilityFaults(page)).toEqual([]);
});
