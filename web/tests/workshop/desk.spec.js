import { strToU8, zipSync } from "fflate";
import { button } from "../../scripts/drive.mjs";
import { accessibilityFaults, bringBack, downloaded, expect, test } from "../helpers.js";
import {
  check,
  editor,
  fileInput,
  inFiles,
  openWorkshop,
  pick,
  SLOW,
  saveButton,
  tab,
  upload,
  write,
} from "./helpers.js";

test.use({ viewport: { width: 1366, height: 680 }, hasTouch: true });

const tools = (page) => page.locator(".side").getByRole("tab");
const files = (page) => page.locator(".code").getByRole("tab");
const lines = (page) => page.locator(".cm-line");

async function create(page, name) {
  await button(page, "Files").click();
  await page.getByLabel("New file").fill(name);
  await page.keyboard.press("Enter");
  await expect(editor(page)).toBeFocused();
}

async function saveAs(page, name) {
  await saveButton(page).click();
  await page.keyboard.type(name);
  return (await downloaded(page, () => page.keyboard.press("Enter"))).text;
}

test("each exercise has the tools that teach something, and the dividers move", async ({
  page,
}) => {
  for (const [id, more] of [
    ["cheese-test", []],
    ["cheese-memo", ["Step by step", "Cost"]],
    ["maze-bac", ["Answers", "Step by step"]],
    ["bot-depth", ["Step by step"]],
    ["cheese-score", ["Step by step"]],
  ]) {
    await openWorkshop(page, id);
    await expect(tools(page)).toHaveText(["Console", "Results", ...more]);
  }
  await tab(page, "Step by step");
  await button(page, "And the cost?").click();
  await expect(tools(page).last()).toHaveText("Cost");
  await expect(tools(page).last()).toBeFocused();

  const divider = page.getByRole("separator", { name: "Room for the statement" });
  const edge = async () => {
    const { x, y, width, height } = await divider.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const from = await edge();
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(683, from.y);
  await page.mouse.up();
  await expect(divider).toHaveAttribute("aria-valuenow", "50");
  await divider.press("ArrowLeft");
  await page.reload();
  await expect(divider).toHaveAttribute("aria-valuenow", "47");
  expect((await edge()).x).toBeCloseTo(12 + 0.47 * 1342, -1);
  await divider.press("Home");
  await expect(divider).toHaveAttribute("aria-valuenow", "15");

  await page.setViewportSize({ width: 820, height: 1180 });
  await expect(divider).toHaveAttribute("aria-valuenow", "38");
  const session = await page.context().newCDPSession(page);
  const { x, y } = await edge();
  for (const [type, touchPoints] of [
    ["touchStart", [{ x, y }]],
    ["touchMove", [{ x: x + 100, y }]],
    ["touchEnd", []],
  ]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect.poll(async () => Math.abs((await edge()).x - x - 100)).toBeLessThan(8);
});

test("the editor offers names, and takes no key that a beginner needs", async ({ page }) => {
  await openWorkshop(page, "python");
  await create(page, "outils");
  await write(page, "def triple(x):\n    return 3 * x\n");
  await tab(page, "main.py");
  const offered = page.getByRole("option");
  for (const [typed, names] of [
    ["compteur = 0\ncom", ["compteur", "complex", "compile"]],
    ["whi", ["while"]],
    ["tri", ["tripleoutils.py"]],
    ["outils.tr", ["tripleoutils.py"]],
    ["self.score = 0\nself.sc", ["score"]],
    ["for x in ran", ["range"]],
    ["t.ap", ["append"]],
  ]) {
    // Several lines at once count as a paste, which offers nothing.
    await write(page, typed.slice(0, -1));
    await page.keyboard.type(typed.at(-1));
    await expect(offered).toHaveText(names);
  }
  await page.keyboard.press("Tab");
  await page.keyboard.type("(pri");
  await expect(offered).toHaveText(["print"]);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.type("\n");
  await expect(lines(page)).toHaveText(["t.append(pri", ""]);
  await page.keyboard.type("pri");
  await expect(offered).toHaveText(["print"]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("separator")).toBeFocused();
  await expect(lines(page)).toHaveText(["t.append(pri", "pri"]);
});

test("a pupil's own files are named with care, checked, handed in and marked", async ({
  page,
  context,
}) => {
  const helper = "def vaut(g, i, j):\n    return g[i - 1][j - 1]\n";
  const main = "from aide import vaut\ndef score(g, c):\n    return sum(vaut(g, *p) for p in c)\n";
  await openWorkshop(page, "cheese-score");
  await button(page, "Files").click();
  await expect(page.getByRole("button", { name: /^(Delete|Rename)/ })).toHaveCount(0);
  for (const [name, words] of [
    [" ", "Type a name"],
    ["random.py", "Python already uses the name random"],
    ["class", "Python already uses the name class"],
    ["../a.py", "no folders"],
    ["Score", "already a file score.py"],
    ["tests.py", "already a file tests.py"],
    ["mon jeu.py", "Start with a letter"],
    ["notes.txt", "end in .py"],
    ["aux", "Windows refuses"],
    ["a".repeat(38), "too long"],
  ]) {
    await page.getByLabel("New file").fill(name);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(words);
  }
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await create(page, "outils");
  await write(page, helper);
  const other = await context.newPage();
  await openWorkshop(other, "cheese-score");
  await other.getByRole("button", { name: "No name" }).click();
  await expect(files(other)).toHaveText(["score.py", "outils.py", "contexte.py", "tests.py"]);

  await inFiles(page, "Rename outils.py");
  await page.keyboard.type("aide\n");
  await expect(files(other)).toHaveText(["score.py", "aide.py", "contexte.py", "tests.py"]);
  await inFiles(page, "Delete aide.py");
  await expect(files(other)).toHaveText(["score.py", "contexte.py", "tests.py"]);
  await other.close();
  await bringBack(page, "return g[i - 1]");
  await inFiles(page, "Start the exercise again");
  await inFiles(page, "Delete aide.py");
  const notice = page.locator(".notice", { hasText: "aide.py is deleted" });
  await notice.hover();
  const panel = await page.locator(".side").boundingBox();
  expect((await notice.boundingBox()).y).toBeGreaterThan(panel.y + panel.height);
  await write(page, main);
  await button(page, "Put it back").click();
  await check(page, "Well done");
  await expect(page.locator("#statement")).toBeInViewport({ ratio: 1 });
  await button(page.locator("#side"), "See the model answer").click();
  await expect(page.locator("#side .model")).toContainText("def score");

  const text = await saveAs(page, "Zoé Roy");
  expect(JSON.parse(text).code.at(-1).files).toEqual([
    { path: "score.py", text: main },
    { path: "aide.py", text: helper },
  ]);
  await openWorkshop(page, "teacher/class");
  await fileInput(page).first().setInputFiles(upload("zoe.json", text));
  await expect(page.locator("td[data-standing]")).toHaveAttribute("data-standing", "done", SLOW);
});

test("the blank page runs what is opened, overwrites nothing in silence, and is no exercise", async ({
  page,
}) => {
  const log = page.getByRole("log");
  await openWorkshop(page);
  await fileInput(page).setInputFiles(upload("jeu.py", Buffer.from("print('été')", "latin1")));
  await expect(files(page)).toHaveText(["jeu.py"]);
  await expect(page).toHaveURL(/#python$/);
  await page.keyboard.press("F5");
  await expect(log).toContainText("été", SLOW);

  const zipOf = (word) =>
    zipSync({
      "Zoé/jeu.py": strToU8("import outils\nprint(open('mot.txt').read() * outils.N, input())"),
      "Zoé/outils.py": strToU8("N = 2"),
      "Zoé/mot.txt": strToU8(word),
    });
  await fileInput(page).setInputFiles(upload("Zoé.zip", zipOf("ha")));
  await expect(page.getByText("What you opened replaces jeu.py")).toBeVisible();
  await expect(files(page)).toHaveText(["jeu.py", "outils.py"]);
  await button(page, "Undo").click();
  await tab(page, "jeu.py");
  await expect(editor(page)).toHaveText("print('été')");
  await fileInput(page).setInputFiles(upload("Zoé.zip", zipOf("ho")));
  await button(page.locator(".notice", { hasText: "replaces mot.txt" }), "Undo").click();
  await button(page, "Run").click();
  await page.locator(".prompt.asking textarea").fill("!", SLOW);
  await page.keyboard.press("Enter");
  await expect(log).toContainText("haha !");
  await button(page, "Files").click();
  await pick(page, "Open a file", upload("cut.zip", "PK"));
  await expect(page.getByText("cut.zip was not opened")).toBeVisible();
  await fileInput(page).setInputFiles(upload("big.csv", "1".repeat(2 << 20)));
  await expect(page.getByText(/big.csv was not opened.*1 MB/)).toBeVisible();
  await create(page, "dessin");
  await write(page, "from turtle import *\nwrite('tortue')\ndone()");
  await page.keyboard.press("F5");
  await expect(page.getByRole("img", { name: "Drawing. tortue" })).toBeVisible(SLOW);
  await button(page, "Stop").click();

  const text = await saveAs(page, "Zoé Roy");
  expect(JSON.parse(text)).toMatchObject({ code: [], beside: [], reached: {} });
  expect(JSON.parse(text).blank_page.beside).toEqual({ files: { "mot.txt": btoa("ha") } });
  await button(page, "Zoé Roy").click();
  await button(page, "Change pupil").click();
  await expect(page.locator(".who li")).toContainText("Blank page");
  await fileInput(page).setInputFiles(upload("bob.py", "bob = 1"));
  await expect(page.getByText("Say who is working")).toBeVisible();
  await page.getByLabel("Someone else").fill("Bob Li");
  await button(page, "Start").click();
  await expect(files(page)).toHaveText(["bob.py"]);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(files(page)).toHaveText(["main.py"]);
  await fileInput(page).setInputFiles(upload("zoe.json", text));
  await expect(files(page)).toHaveText(["jeu.py", "outils.py", "dessin.py"]);
  await expect(page.getByText("1 file beside the program")).toBeVisible();
  await expect(saveButton(page)).toContainText("up to date");
  await openWorkshop(page, "teacher/class");
  await fileInput(page).first().setInputFiles(upload("zoe.json", text));
  await expect(page.locator("tr[data-pupil]")).toHaveCount(1);
  await expect(page.locator("td[data-standing]")).toHaveCount(0);
});
