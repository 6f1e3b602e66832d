import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { button } from "../../scripts/drive.mjs";
import { accessibilityFaults, downloaded, expect, test } from "../helpers.js";
import {
  check,
  drop,
  faultsInTable,
  fileInput,
  openWorkshop,
  SLOW,
  sourceOf,
  tab,
  upload,
  write,
} from "./helpers.js";

const OWN = `# --- PYODIDE:env --- #
FACTEUR = 2
# --- PYODIDE:code --- #
def double(x): ...
# --- PYODIDE:corr --- #
def double(x): return FACTEUR * x  # secret
# --- PYODIDE:tests --- #
assert double(2) == 2 * FACTEUR
# --- PYODIDE:secrets --- #
assert double(3) == 6  # secret
`;

test("a teacher drops a folder, adds a zip, and gets the CSV", async ({ page }, { outputDir }) => {
  const right = strToU8(sourceOf("binero", "right"));
  const files = {
    "Zoé.zip": zipSync({ "p/binero.py": right, "p/interfaceTk.py": strToU8(""), "cr.pdf": right }),
    "=1+1.py": sourceOf("binero", "empty-run"),
    "Léo/binero.py": "from outils import *\ndef verifie_parite(l): return True\n",
    "Léo/outils.py": right,
    "Léo/binero_old.py": "def transpose(g): return g",
    "Max.rar": "Rar!",
    "Nina.txt": right,
    "notes.txt": "See you on Monday",
    "torn.zip": "PK, and nothing more",
    "huge.zip": zipSync({ "binero.py": new Uint8Array(2 << 20) }),
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(outputDir, "1A", path)), { recursive: true });
    writeFileSync(join(outputDir, "1A", path), content);
  }
  await openWorkshop(page, "binero/teacher");
  await expect(button(page, "Choose a folder")).toBeVisible();
  await drop(page, join(outputDir, "1A"));
  const late = zipSync({ "Ôde.zip": zipSync({ "binero.py": right }), "<i>Bob/binero.py": right });
  await fileInput(page).setInputFiles(upload("late.zip", late));
  expect(await faultsInTable(page, 9)).toEqual({
    Zoé: "",
    Nina: "",
    "=1+1": "verifie_consecutif=wrong",
    Léo: "verifie_parite=wrong",
    torn: "error",
    huge: "error",
    Max: "error",
    Ôde: "",
    "<i>Bob": "",
  });
  await expect(page.getByText("Give notes.txt to")).toBeVisible();
  await expect(page.locator("[data-pupil=Léo]")).toContainText("was marked, out of 2 files");
  await page.getByRole("link", { name: "=1+1" }).click();
  await expect(page.getByText('verifie_consecutif(["0", "", "", ""])')).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.goBack();
  await tab(page, "Hand back");
  const { text: csv } = await downloaded(page, () =>
    button(page, "CSV for a French spreadsheet").click(),
  );
  expect(csv).toMatch(/^\ufeff"Pupil";/);
  // Her interface is empty, so its window is left to the teacher.
  expect(csv).toMatch(
    /\r\n"Zoé";"right, window to be tried";6;.*;"yes";"yes";"1A\/Zoé.zip\/p\/binero.py"/,
  );
  expect(csv).toContain(`\r\n"'=1+1";`);
});

test("a teacher checks an exercise and marks with it, and pupils get a copy without its secrets", async ({
  page,
}) => {
  await openWorkshop(page);
  await fileInput(page).setInputFiles(
    upload("exo.py", OWN.replace("PYODIDE:code", "PYODIDE:corr")),
  );
  await expect(page.getByRole("alert").last()).toContainText(/line 5.*corr/i);
  const statement =
    "# Le double\n\n| a | b |\n|-|-|\n| 1 | 2 |\n\n<script>alert(1)</script>[a](javascript:alert(1))<style>*{display:none}</style>";
  await fileInput(page).setInputFiles([upload("exo.py", OWN), upload("enonce.md", statement)]);
  await expect(page.locator(".prose td")).toHaveCount(2);
  await expect(page.locator(".prose :is(script, style, [href])")).toHaveCount(0);

  await page.getByRole("radio", { name: "Teacher" }).check();
  await button(page, "Check the exercise").click();
  await expect(page.getByText("The exercise is ready")).toBeVisible(SLOW);
  await page.getByText("The model answer", { exact: true }).click();
  await expect(page.locator(".model")).toContainText("FACTEUR * x");
  await fileInput(page).setInputFiles([
    upload("Ana.py", "def double(x): return x + x"),
    upload("Bob.py", "def double(x): return x * x"),
  ]);
  expect(await faultsInTable(page, 2)).toEqual({ Ana: "", Bob: "double=wrong" });
  expect(await accessibilityFaults(page)).toEqual([]);
  const { path } = await downloaded(page, () => button(page, "Save the pupils' copy").click());
  const copy = readFileSync(path);
  expect(
    Object.values(unzipSync(copy))
      .map((bytes) => strFromU8(bytes))
      .join(),
  ).not.toContain("secret");

  await page.evaluate(() => localStorage.clear());
  await openWorkshop(page);
  await page.reload();
  await fileInput(page).setInputFiles(upload("double.zip", copy));
  await write(page, "from contexte import *\ndef double(x): return FACTEUR * x\nprint(double(21))");
  await page.reload();
  await check(page, "The visible tests pass");
  await expect(button(page, "See the model answer")).toHaveCount(0);
  await button(page, "Run").click();
  await expect(page.getByRole("log")).toContainText("42", SLOW);
  const { text } = await downloaded(page, () => button(page, "enonce.html").click());
  expect(text).toContain("<h1>Le double</h1>");
});
