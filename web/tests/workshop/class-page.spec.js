import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { button } from "../../scripts/drive.mjs";
import { rootFolder } from "../../scripts/paths.mjs";
import { expect, test } from "../helpers.js";
import {
  check,
  editor,
  fileInput,
  modelOf,
  openWorkshop,
  SLOW,
  tab,
  upload,
  workFile,
  write,
} from "./helpers.js";

const OWN = readFileSync(join(rootFolder, "docs/examples/effectifs/exercise.py"), "utf8");
const SCORE =
  "def score(grille, chemin):\n    return sum(grille[i - 1][j - 1] for i, j in chemin)\n";
const tick = (page, title) => page.getByRole("checkbox", { name: `Set “${title}` }).check();

async function saved(page, name, info) {
  const coming = page.waitForEvent("download", SLOW);
  await button(page, name).click();
  const download = await coming;
  const path = info.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test("a teacher makes a class's page, and its recipe opens again", async ({ page }, info) => {
  await openWorkshop(page, "cheese-score");
  await expect(page.getByText("Teacher", { exact: true })).toHaveCount(0);
  await page.getByRole("link", { name: "All the exercises" }).click();
  await page.getByRole("link", { name: "Teacher" }).click();
  await tick(page, "A path's score");
  await fileInput(page).setInputFiles(upload("effectifs.py", OWN.replace("+ 1", "+ 2")));
  await button(page, "Save the pupils' page").click();
  await expect(page.locator(".recipe [role=alert]")).toContainText("effectifs", SLOW);
  await fileInput(page).setInputFiles(upload("effectifs.py", OWN));
  await button(page, "Move “effectifs” up").click();
  await page.getByLabel("Title").fill("1A <b>");
  await page.getByLabel("A few words to the class").fill("For Monday </script>");
  await button(page, "The scale of “effectifs”").click();
  await page.getByLabel("Marks out of").fill("10");
  await page.getByRole("dialog").locator("[name=title]").fill("Oral");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  const made = await saved(page, "Save the pupils' page", info);
  const recipe = await saved(page, "Save my recipe", info);
  expect(readFileSync(made, "utf8").includes("compte[case] = compte.get")).toBe(false);

  await page.reload();
  await fileInput(page).setInputFiles(upload("a.marelle-recipe", readFileSync(recipe).subarray(9)));
  await expect(page.getByRole("alert").filter({ hasText: "damaged" })).toBeVisible();
  await fileInput(page).setInputFiles(recipe);
  await expect(page.locator(".chosen li")).toHaveText([/effectifs/, /A path's score/]);
  await button(page, "The scale of “effectifs”").click();
  await expect(page.getByLabel("Marks out of")).toHaveValue("10");
  await expect(page.getByRole("dialog")).toContainText("Oral");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("effectifs");

  await page.goto(`${pathToFileURL(made)}#teacher`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("1A <b>");
  await expect(page.locator("main")).toContainText("For Monday </script>");
  await expect(page.locator(".chapter a")).toHaveText([/effectifs/, /A path's score/]);
  await expect(page.getByText("Teacher", { exact: true })).toHaveCount(0);
  await page.locator(".chapter a").first().click();
  await write(page, "def effectifs(ligne):\n    return {c: ligne.count(c) for c in ligne}\n");
  await check(page, "The visible tests pass");
  await page.getByRole("link", { name: "Next exercise" }).click();
  await write(page, SCORE);
  await check(page, "Well done");
  await expect(button(page, "See the model answer")).toBeVisible();
});

test("a test starts blank, offers no help, and keeps its sitters apart", async ({ page }, info) => {
  await openWorkshop(page, "cheese-score");
  await write(page, "# from practice");
  await page.evaluate(() => location.assign("#teacher"));
  await tick(page, "A path's score");
  await page.getByLabel("It is a test").check();
  const url = `${pathToFileURL(await saved(page, "Save the pupils' page", info))}#cheese-score/teacher`;
  page.on("dialog", (dialog) => dialog.accept());
  const sit = async (name) => {
    await page.goto("about:blank");
    await page.goto(url);
    await expect(page.getByLabel("Your first name and surname")).toBeVisible();
    await expect(page.locator("main")).not.toContainText("Ana");
    await page.getByLabel("Your first name and surname").fill(name);
    await page.keyboard.press("Enter");
  };
  await sit("Ana Roy");
  await expect(editor(page)).toContainText("def score");
  await expect(editor(page)).not.toContainText("from practice");
  await expect(page.locator(".prose figure .grid")).toBeVisible();
  await expect(button(page, "Play first")).toHaveCount(0);
  await expect(page.getByText("Need a hint?")).toHaveCount(0);
  await write(page, SCORE);
  await check(page, "The visible tests pass");
  await expect(button(page, "See the model answer")).toHaveCount(0);
  await sit("Bob Li");
  await expect(editor(page)).not.toContainText("return sum");
  await sit("ana roy");
  await expect(editor(page)).toContainText("return sum");
  await page.evaluate(() => location.assign("#python"));
  await expect(page.getByText("A test has no blank page")).toBeVisible();
  await fileInput(page).setInputFiles(upload("score.py", SCORE));
  await expect(page.getByText("Open the exercise first")).toBeVisible();
  await expect(editor(page)).toHaveCount(0);
});

test("a test holds the teacher's last edits, and judges only what its tests try", async ({
  page,
}, info) => {
  const source = page.getByRole("textbox", { name: "The file to edit" });
  const append = async (text) => {
    await source.press("Control+End");
    await page.keyboard.insertText(text);
  };
  const goTo = (address) => page.evaluate((to) => location.assign(`#${to}`), address);
  await openWorkshop(page, "teacher/adapt/cheese-greedy");
  await append("# --- MARELLE:oops --- #\n");
  const editing = page.url().split("#")[1];
  await goTo("teacher");
  await page.locator(".offered input").first().check();
  await tick(page, "Test a referee");
  await page.getByLabel("It is a test").check();
  await button(page, "Save the pupils' page").click();
  await expect(page.locator(".recipe [role=alert]")).toContainText("oops");
  await goTo(editing);
  await append("");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Shift+End");
  await page.keyboard.press("Delete");
  await tab(page, "statement.md");
  await append("\nMy own words.");
  await goTo("teacher");
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(pathToFileURL(await saved(page, "Save the pupils' page", info)).href);

  await page.getByLabel("Your first name and surname").fill("Ana Roy");
  await page.keyboard.press("Enter");
  await page.locator(".chapter a").first().click();
  await expect(page.locator("#statement")).toContainText("My own words.");
  await check(page, "0 right functions out of 1");
  await expect(page.locator("[data-function=piege]")).toHaveAttribute("data-verdict", "unmarked");
  await goTo("");
  await page.locator(".chapter a").last().click();
  await check(page, "Your file runs");
});

test("a recipe that is dropped with the pupils' files gives them its scale", async ({ page }) => {
  const criteria = [
    { key: "function plus_court_chemin", title: "", worth: "1" },
    { key: "tests", title: "", worth: "3" },
    { key: "docstrings", title: "", worth: "2" },
  ];
  const exercises = [{ id: "maze", scale: { out_of: "6", criteria } }];
  const heading = { format: "marelle-recipe", version: 1, title: "", words: "", graded: true };
  await openWorkshop(page, "teacher");
  await fileInput(page).setInputFiles([
    workFile("Ana Roy", { maze: modelOf("maze") }),
    upload("a.marelle-recipe", JSON.stringify({ ...heading, exercises })),
  ]);
  await expect(page.locator("td[data-standing=done]")).toHaveText("3", SLOW);
});
