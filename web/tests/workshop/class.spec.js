import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { button } from "../../scripts/drive.mjs";
import { accessibilityFaults, downloaded, expect, test } from "../helpers.js";
import {
  crashOnce,
  faultsInTable,
  fileInput,
  openWorkshop,
  SLOW,
  sourceOf,
  tab,
  upload,
} from "./helpers.js";

const RIGHT = sourceOf("cheese", "right");
const PDF = "%PDF-1.4 Ana's report";
const WORKSHEET =
  'Identifier,"Full name",Grade,"Maximum grade","Feedback comments"\nParticipant1,Ana Roy,,100.00,\nParticipant2,Bob Li,,100.00,\n';

const moodle = (pupil, id, file) => `${pupil}_${id}_assignsubmission_file/${file}`;
const figure = (page, name) => page.getByRole("textbox", { name, exact: true });

/** True if the browser would ask before it closes the page. */
function asksBeforeClosing() {
  return !dispatchEvent(new Event("beforeunload", { cancelable: true }));
}

test("a teacher goes from Moodle's zip to marks and sheets, and opens the marking again", async ({
  page,
}) => {
  const zip = zipSync({
    [moodle("Ana Roy", 1, "fromage.py")]: strToU8(RIGHT),
    [moodle("Ana Roy", 1, "cr.pdf")]: strToU8(PDF),
    [moodle("Bob Li", 2, "fromage.py")]: strToU8(`${RIGHT}x = (`),
    "Zed.py": strToU8("def score_optimal(g): return 0"),
    "scan.pdf": strToU8(PDF),
  });
  await openWorkshop(page, "maze/teacher");
  await fileInput(page).setInputFiles(upload("export.zip", zip));
  await button(page, "Mark them as that exercise").click();
  await expect(page).toHaveURL(/#cheese\/teacher$/);
  await fileInput(page).setInputFiles(upload("list.txt", "LI Bob\nROY Ana\nSOL Ève\nFAY Gus\n"));
  await button(page, "Change the row of Zed").click();
  await figure(page, "Name").fill("eve sol");
  await button(page, "Rename").click();
  await page.getByLabel("Give scan.pdf to").selectOption("LI Bob");
  expect(await faultsInTable(page, 4)).toEqual({
    "FAY Gus": "",
    "LI Bob": "error",
    "ROY Ana": "",
    "SOL Ève": "score_optimal=wrong chemin_optimal=missing",
  });

  await page.getByRole("link", { name: "LI Bob" }).click();
  await figure(page, "fromage.py").press("Control+End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("1)");
  await button(page, "Mark again with this change").click();
  await expect(page.locator(".results")).toHaveAttribute("data-status", "passed", SLOW);
  await figure(page, "Mark").fill("150");
  await page.keyboard.press("Alt+PageDown");
  await expect(page.getByText("“150” is not a number from 0 to 20")).toBeVisible();
  await figure(page, "Mark").fill("12,5");
  await page.keyboard.press("Alt+PageDown");
  await expect(page.getByRole("heading", { name: "ROY Ana" })).toBeVisible();
  await expect(figure(page, "Mark")).toBeFocused();
  await expect(figure(page, "Mark")).toHaveValue("");
  // A provisional mark would stay out of the worksheet.
  await figure(page, "Mark").fill("15");
  await figure(page, "Comment").fill("<b>Good</b>");
  expect(await accessibilityFaults(page)).toEqual([]);

  expect(await page.evaluate(asksBeforeClosing)).toBe(true);
  const saved = await downloaded(page, () => button(page, "Save the marking").click());
  await expect.poll(() => page.evaluate(asksBeforeClosing)).toBe(false);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Ana|score_optimal/);
  await openWorkshop(page);
  await page.reload();
  await fileInput(page).setInputFiles(upload("marking-cheese.marelle", readFileSync(saved.path)));
  expect((await faultsInTable(page, 4))["LI Bob"]).toBe("");
  await page.getByRole("link", { name: "ROY Ana" }).click();
  await tab(page, "cr.pdf");
  expect((await downloaded(page, () => button(page, "Download").click())).text).toBe(PDF);
  await page.getByRole("link", { name: "The class" }).click();

  await tab(page, "Class view");
  await expect(page.locator(".projected")).toContainText("1 pupil · score_optimal");
  await expect(page.locator(".projected")).not.toContainText(/Ana|Bob|Ève/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await tab(page, "Hand back");
  const sheets = await downloaded(page, () => button(page, "Sheets as a zip").click());
  const bob = unzipSync(readFileSync(sheets.path))["LI Bob_2_assignsubmission_file_feedback.html"];
  expect(strFromU8(bob)).toMatch(/12.5 \/ 20.*<del>x = \(<\/del>.*<ins>x = \(1\)<\/ins>/s);
  const filled = await downloaded(page, () =>
    fileInput(page).first().setInputFiles(upload("Grades.csv", WORKSHEET)),
  );
  expect(filled.text).toContain(
    '"<p>&lt;b&gt;Good&lt;/b&gt;</p>"\r\n"Participant2","Bob Li","62.5"',
  );
  await button(page, "Print the sheets").click();
  await expect(page.frameLocator(".print-frame").locator("article")).toHaveCount(3);
});

const doubling = (secret) => `# --- PYODIDE:code --- #
def double(x): ...
# --- PYODIDE:corr --- #
def double(x): return 2 * x
# --- PYODIDE:tests --- #
assert double(2) == 4
# --- PYODIDE:secrets --- #
assert ${secret}
`;

test("a marking of 1.1 whose exercise is now refused opens with the corrected one", async ({
  page,
}) => {
  const marking = readFileSync(new URL("../release/refused-1.1.marelle", import.meta.url));
  await openWorkshop(page);
  await fileInput(page).setInputFiles(upload("marking.marelle", marking));
  await expect(page.getByRole("dialog")).toContainText("line 7");
  const given = await downloaded(page, () => button(page, "Download the exercise").click());
  const source = strFromU8(unzipSync(readFileSync(given.path))["exo.py"]);
  const corrected = source.replace("# PYODIDE:secrets", "# --- PYODIDE:secrets --- #");
  const choose = (text) => fileInput(page).last().setInputFiles(upload("exo 2.py", text));
  await choose(corrected.replaceAll("double", "twice"));
  await expect(page.getByRole("dialog")).toContainText("does not have the same functions");
  await choose(corrected);
  expect(await faultsInTable(page, 2)).toEqual({ "Ana Roy": "double=wrong", "Bob Li": "" });
  await page.getByRole("link", { name: "Ana Roy" }).click();
  await expect(figure(page, "Comment")).toHaveValue("Kept words");
  await expect(figure(page, "Mark")).toHaveValue("11");
  // The notice of the correction is still there, and must not be in the way.
  await expect(page.locator(".notice")).toBeVisible();
  await button(page, "Save the marking").click({ trial: true, timeout: 3000 });
});

test("a marking survives a second drop, a restart of the engine and a corrected exercise", async ({
  page,
}) => {
  const files = {
    [moodle("Ana Roy", 1, "a.py")]: strToU8("def double(x): return x * x\n"),
    [moodle("Ana Roy", 1, "cr.pdf")]: strToU8(PDF),
    [moodle("Bob Li", 2, "b.py")]: strToU8("def double(x): return 0\n"),
  };
  const give = (name, content) => fileInput(page).first().setInputFiles(upload(name, content));
  await openWorkshop(page);
  await give("exo.py", doubling("double(0) == 0"));
  await page.getByRole("radio", { name: "Teacher" }).check();
  await give("export.zip", zipSync(files));
  expect(await faultsInTable(page, 2)).toEqual({ "Ana Roy": "", "Bob Li": "double=wrong" });

  await page.getByRole("link", { name: "Ana Roy" }).click();
  await figure(page, "a.py").press("Control+End");
  await page.keyboard.type("# to mend");
  await figure(page, "Comment").pressSequentially("Good");
  await page.evaluate(crashOnce);
  await button(page, "Save the marking").click();
  await expect(page.getByText("unreachable")).toBeVisible();
  await button(page, "Close").click();
  const saved = await downloaded(page, () => button(page, "Save the marking").click());
  await page.getByRole("link", { name: "The class" }).click();

  await give("exo.py", doubling("double(3) == 6"));
  await expect(page.locator('[data-pupil="Ana Roy"]')).toContainText("The mark was 20", SLOW);
  await give("marking.marelle", readFileSync(saved.path));
  await button(page, "Go on without saving").click();
  await button(page, "Mark with the one that is open").click();
  files[moodle("Bob Li", 2, "b.py")] = strToU8("def double(x): return x + x\n");
  await give("export (1).zip", zipSync(files));
  await expect(page.getByText("New version: Bob Li. 1 hand-in has not changed.")).toBeVisible();
  expect(await faultsInTable(page, 2)).toEqual({ "Ana Roy": "double=wrong", "Bob Li": "" });

  await page.getByRole("link", { name: "Ana Roy" }).click();
  await expect(figure(page, "Comment")).toHaveValue("Good");
  await expect(figure(page, "a.py")).toContainText("# to mend");
  await button(page, "Next pupil (Alt+Page Down)").click();
  await page.getByText("Another version, kept").click();
  await expect(page.locator(".moved del")).toContainText("return 0");
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a list that comes with the zip orders the column, which holds back a provisional mark", async ({
  page,
}) => {
  const zip = zipSync({
    "Leo Main.py": strToU8(RIGHT),
    "Leo Nouveau.py": strToU8("def score_optimal(g): return 0"),
    "Bob Li.rar": strToU8("Rar!"),
  });
  await openWorkshop(page, "cheese/teacher");
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => {
      window.copied = text;
    };
  });
  const list = upload("list.txt", "Leo Nouveau\nGus Fay\nLeo Main\nBob Li\nEve Sol\n");
  await fileInput(page).setInputFiles([upload("class.zip", zip), list]);
  await expect(page.getByRole("link", { name: "Leo Main" })).toBeVisible();
  await fileInput(page).setInputFiles(upload("Eve Sol.txt", "def score_optimal(g): return 1"));
  await expect(page.getByText("Added: Eve Sol")).toBeVisible();
  await tab(page, "Scale");
  await figure(page, "Another criterion, to judge by hand").fill("Oral");
  await figure(page, "Its points").fill("2");
  await button(page, "Add").click();
  await tab(page, "Hand back");
  const column = async () => {
    await button(page, "Copy the column of marks").click(SLOW);
    return page.evaluate(() => window.copied);
  };
  expect(await column()).toBe("\nAbs\n\n\n\n");
  await expect(page.getByText("provisional: Leo Nouveau, Leo Main and Eve Sol")).toBeVisible();
  await expect(page.getByText("No mark for: Bob Li")).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, "Accept the provisional marks").click();
  expect(await column()).toMatch(/^0\nAbs\n1\d(\.\d+)?\n\n0\n$/);
});
