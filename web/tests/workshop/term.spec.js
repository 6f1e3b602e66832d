import { readFileSync } from "node:fs";
import { button } from "../../scripts/drive.mjs";
import { accessibilityFaults, downloaded, expect, test } from "../helpers.js";
import { crashOnce, fileInput, openWorkshop, SLOW, tab, upload, workFile } from "./helpers.js";

const section = (name, code) => `# --- PYODIDE:${name} --- #\n${code}\n`;
const exercise = (name, factor) =>
  upload(
    "exo.py",
    section("code", `def ${name}(x): ...`) +
      section("corr", `def ${name}(x): return ${factor} * x`) +
      section("tests", `assert ${name}(2) == ${2 * factor}`) +
      section("secrets", `assert ${name}(3) == ${3 * factor}`),
  );
const [F, G] = ["own-exo-f", "own-exo-g"];

const cell = (page, pupil, id) => page.locator(`tr[data-pupil="${pupil}"] [data-exercise=${id}]`);
const field = (page, name) => page.getByRole("textbox", { name, exact: true });

async function expectStandings(page, standings) {
  const read = (cells) => cells.map(({ dataset }) => dataset.standing).join(" ");
  await expect
    .poll(() => page.locator("td[data-standing]").evaluateAll(read), SLOW)
    .toBe(standings);
}

async function offer(page, file) {
  await fileInput(page).first().setInputFiles(file);
  await expect(page.getByText("Reading the files")).toHaveCount(0);
}

test("a teacher follows a class over two exercises, makes one mark, and opens it again", async ({
  page,
}) => {
  const reports = [{ id: F, base64: btoa("%PDF-1.4") }];
  const files = [
    workFile("Ana Roy", { [F]: "def f(x): return x + x", [G]: "def g(x): return 6" }, { reports }),
    workFile("Bob Li", { [F]: "def f(x): return 4" }, { reached: { [F]: 1, [`${F}/f`]: 1 } }),
  ];
  await openWorkshop(page, "teacher/class");
  await offer(page, exercise("f", 2));
  await offer(page, [...files, upload("list.txt", "ROY Ana\nLI Bob\nSOL Ève\n")]);
  await expectStandings(page, "done unjudged stuck none none none");
  await offer(page, exercise("g", 3));
  await expectStandings(page, "done stuck stuck none none none");
  await expect(page.getByText("To help first: LI Bob.")).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  await offer(page, files);
  await expect(page.getByText("No row has changed.")).toBeVisible();

  await button(page, "Change the row of LI Bob").click();
  await button(page, "Remove").click();
  await expectStandings(page, "done stuck none none none none");
  await button(page, "Undo").click();
  await cell(page, "LI Bob", F).getByRole("link").click();
  await expect(page.locator(".results")).toHaveAttribute("data-status", "failed", SLOW);
  await field(page, "Mark").fill("7");
  await page.getByRole("link", { name: "The class" }).click();
  await tab(page, "Marks");
  await button(page, "Give each a weight of 1").click();
  await expect(field(page, "Mark of LI Bob")).toHaveAttribute("placeholder", "3.5");
  await field(page, "Comment for LI Bob").fill("Keep going");
  await page.evaluate(crashOnce);
  await button(page, "Save the marking").click();
  await expect(page.getByText("Marelle restarted after an error.")).toBeVisible();
  await button(page, "Close").click();
  const saved = await downloaded(page, () => button(page, "Save the marking").click());

  await page.goto("about:blank");
  await openWorkshop(page, "maze/teacher");
  await offer(page, upload("class.marelle", readFileSync(saved.path)));
  await expectStandings(page, "done stuck stuck none none none");
  await tab(page, "Hand back");
  const table = await downloaded(page, () =>
    button(page, "CSV for an English spreadsheet").click(),
  );
  expect(table.text).toContain('"LI Bob",0,3.5,"no","Keep going"');
  await tab(page, "Table");
  await cell(page, "ROY Ana", F).getByRole("link").click();
  await tab(page, "rapport.pdf");
  await expect(page.locator("iframe.pdf")).toBeVisible();
});

test("each exercise has a new Python, and no worker serves two pupils", async ({ page }) => {
  const code = (name, factor, pupil) => `import builtins, importlib, os
js = importlib.import_module("js")
def ${name}(x): return ${factor} * x if IS_CLEAN else 0
IS_CLEAN = not hasattr(builtins, "LEFT") and not os.path.exists("/tmp/left") and getattr(js, "LEFT", "${pupil}") == "${pupil}"
builtins.LEFT = js.LEFT = "${pupil}"
open("/tmp/left", "w").close()
`;
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }),
  );
  await openWorkshop(page, "teacher/class");
  await offer(page, exercise("f", 2));
  await offer(page, exercise("g", 3));
  const files = ["Ana", "Bob"].map((name) =>
    workFile(name, { [F]: code("f", 2, name), [G]: code("g", 3, name) }),
  );
  await offer(page, files);
  await expect(page.getByRole("heading", { name: "4 of 4" })).toBeVisible(SLOW);
  await expectStandings(page, "done done done done");
});
