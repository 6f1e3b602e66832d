import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import axe from "axe-core";
import { strToU8, zipSync } from "fflate";
import { buildFolder, rootFolder } from "../scripts/paths.mjs";

const workshopFile = join(buildFolder, "marelle-atelier.html");
const workshopUrl = pathToFileURL(workshopFile).href;
const SLOW = { timeout: 150_000 };

/** The files that marking_tests marks on the command line's side, with the same expectations. */
function pupilsOf(game) {
  const text = readFileSync(join(rootFolder, `tests/marking/pupils/${game}.txt`), "utf8");
  const pupils = text
    .split(/^=== /m)
    .slice(1)
    .map((part) => part.match(/^(?<name>.*?): ?(?<expected>.*)\n(?<source>[\s\S]*)/).groups);
  const right = () => pupils[0].source;
  return pupils.map((pupil) => ({ ...pupil, source: pupil.source.replace(/^\.\.\.\n/m, right) }));
}

const sourceOf = (game, wanted) => pupilsOf(game).find(({ name }) => name === wanted).source;
const upload = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const fileInput = (page) => page.locator("input[type=file]:not([webkitdirectory])");
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** What is not right for each pupil of the table, once it is complete. */
async function faultsInTable(page, count) {
  await expect(page.locator("tr[data-pupil]")).toHaveCount(count, SLOW);
  const faultsOf = (row) =>
    [...row.querySelectorAll("td[data-verdict]:not([data-verdict=right])")]
      .map(({ dataset }) => `${dataset.function}=${dataset.verdict}`)
      .join(" ");
  const faults = {};
  for (const row of await page.locator("tr[data-pupil]").all()) {
    const isError = (await row.getAttribute("data-status")) === "error";
    faults[await row.getAttribute("data-pupil")] = isError ? "error" : await row.evaluate(faultsOf);
  }
  return faults;
}

/** Drops a real file or folder on the page. */
async function drop(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
}

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ iframes: false }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test("the workshop gives the command line's verdicts", async ({ page }) => {
  test.slow();
  await page.goto(`${workshopUrl}#binero/teacher`);
  for (const game of ["binero", "maze", "cheese"]) {
    const pupils = pupilsOf(game);
    await page.getByRole("radio", { name: game }).check();
    await fileInput(page).setInputFiles(
      pupils.map(({ name, source }) => upload(`${name}.py`, source)),
    );
    const expected = Object.fromEntries(pupils.map((pupil) => [pupil.name, pupil.expected]));
    expect(await faultsInTable(page, pupils.length)).toEqual(expected);
  }
});

test("a pupil checks, sees the grid, stops, and finds the code again", async ({ page }) => {
  await page.goto(workshopUrl);
  const editor = page.getByRole("textbox", { name: "Your Python code" });
  await expect(editor).toContainText("grille_1");
  await expectAccessible(page);

  const windows = Buffer.from(`# été\r\n${sourceOf("binero", "twin-columns")}`, "latin1");
  await fileInput(page).setInputFiles(upload("essai.py", windows));
  await expect(page.getByText("5 right functions out of 6")).toBeVisible(SLOW);
  const failing = page.locator("[data-function=verifie_grille]");
  await expect(failing).toContainText("The columns must all differ.");
  await expect(failing.locator(".square")).toHaveCount(36);
  await expect(failing.locator(".marked")).toHaveCount(12);
  await expectAccessible(page);

  await editor.press("Control+Home");
  await page.keyboard.type("import itertools; all(itertools.repeat(1))\n");
  await editor.press("Control+Enter");
  await button(page, "Stop").click();
  await expect(page.getByText("Your code has changed")).toBeVisible();

  await editor.press("Control+Home");
  await page.keyboard.type("<b>");
  await button(page, "Français").click();
  await button(page, "Ardoise").click();
  await page.reload();
  await expect(page.getByRole("textbox")).toContainText(/^<b>import itertools.*# été/);
  await button(page, "Vérifier").click();
  await expect(page.locator(".results")).toContainText(/ligne 1.*SyntaxError.*<b>import/, SLOW);
  await expectAccessible(page);
});

test("a pupil sees prints and failing assertions, and is asked before losing code", async ({
  page,
}) => {
  await page.goto(`${workshopUrl}#maze`);
  const own = `${sourceOf("maze", "right")}print("bonjour")\nassert False\n`;
  await fileInput(page).setInputFiles(upload("a.py", own));
  await expect(page.getByText("but 1 of your assertions fails")).toBeVisible(SLOW);
  await expect(page.getByRole("textbox", { name: "Printed by the file" })).toHaveValue("bonjour");
  await expectAccessible(page);

  await page.getByRole("textbox", { name: "Your Python code" }).press("#");
  const other = upload("b.py", sourceOf("maze", "lured"));
  const asked = new Promise((resolve) => page.once("dialog", (box) => resolve(box.dismiss())));
  await fileInput(page).setInputFiles(other);
  await asked;
  await expect(page.locator(".file-name")).toHaveText("a.py");
  page.once("dialog", (box) => box.accept());
  await fileInput(page).setInputFiles(other);
  await expect(page.locator(".way.right")).toHaveAttribute("d", /^M0.9 1.9L0.9 2.9L/, SLOW);

  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "statement.html").click(),
  ]);
  expect(readFileSync(await saved.path(), "utf8")).toContain("<h3>The function</h3>");
});

test("a teacher drops a folder, adds a zip, and gets the CSV", async ({ page }, { outputDir }) => {
  const right = strToU8(sourceOf("binero", "right"));
  const files = {
    "Zoé.zip": zipSync({ "p/binero.py": right, "p/interfaceTk.py": strToU8(""), "cr.pdf": right }),
    "=1+1.py": sourceOf("binero", "empty-run"),
    "Léo/binero.py": "from outils import *\ndef verifie_parite(l): return True\n",
    "Léo/outils.py": right,
    "Léo/binero_old.py": right,
    "Max.rar": "Rar!",
    "Nina.txt": right,
    "torn.zip": "PK, and nothing more",
    "huge.zip": zipSync({ "binero.py": new Uint8Array(2 << 20) }),
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(outputDir, "1A", path)), { recursive: true });
    writeFileSync(join(outputDir, "1A", path), content);
  }
  await page.goto(`${workshopUrl}#binero/teacher`);
  await expect(button(page, "Choose a folder")).toBeVisible();
  await drop(page, join(outputDir, "1A"));
  const zipped = zipSync({
    "Ôde.zip": zipSync({ "binero.py": right }),
    "<i>Bob/binero.py": right,
    "#VE/notes.txt": right,
  });
  // Windows writes È as the byte that is Ô in Latin-1.
  const late = Buffer.from(
    Buffer.from(zipped).toString("latin1").replaceAll("#VE", "\xd4VE"),
    "latin1",
  );
  await fileInput(page).setInputFiles(upload("late.zip", late));
  expect(await faultsInTable(page, 9)).toEqual({
    Zoé: "",
    "=1+1": "verifie_consecutif=wrong",
    Léo: "verifie_parite=wrong",
    torn: "error",
    huge: "error",
    Max: "error",
    Ôde: "",
    ÈVE: "error",
    "<i>Bob": "",
  });
  await expect(page.getByText("credited to no pupil: Nina.txt")).toBeVisible();
  await expect(page.locator("[data-pupil=Léo]")).toContainText("binero.py, out of 2 versions");
  await button(page, "=1+1").click();
  await expect(page.getByText('verifie_consecutif(["0", "", "", ""])')).toBeVisible();
  await expectAccessible(page);

  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the CSV").click(),
  ]);
  const csv = readFileSync(await saved.path(), "utf8");
  expect(csv).toMatch(/^\ufeff"Pupil";/);
  expect(csv).toMatch(/\r\n"Zoé";"all right";6;.*;"yes";"yes";"1A\/Zoé.zip\/p\/binero.py"/);
  expect(csv).toContain(`\r\n"'=1+1";`);
});

test("on a web host, code reaches neither the network, the storage nor the next pupil", async ({
  page,
}) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "Content-Type": "text/html", "Access-Control-Allow-Origin": "*" });
    response.end(request.url === "/" ? readFileSync(workshopFile) : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${server.address().port}/`;
  const attempt = (code) => `import js\ndef plus_court_chemin(*_):\n    ${code}\n`;
  try {
    await page.goto(`${address}#maze/teacher`);
    await fileInput(page).setInputFiles([
      upload(
        "1.py",
        attempt(`r = js.XMLHttpRequest.new(); r.open("GET", "${address}x", False); r.send()`),
      ),
      upload("2.py", attempt(`js.indexedDB.open("marelle")`)),
      upload("3.py", attempt("bytearray(600 << 20)")),
      upload("4.py", `import builtins, js\nopen("/tmp/note", "w")\njs.note = builtins.note = 1\n`),
      upload(
        "5.py",
        `import builtins, js, os
if not (os.path.exists("/tmp/note") or hasattr(js, "note") or hasattr(builtins, "note")):
    exec(${JSON.stringify(sourceOf("maze", "right"))})`,
      ),
    ]);
    expect((await faultsInTable(page, 5))[5]).toBe("");
    for (const [pupil, cause] of [
      ["1", "NetworkError"],
      ["2", "SecurityError"],
      ["3", "too much memory"],
    ]) {
      await button(page, pupil).click();
      await expect(page.locator(".opened").last()).toContainText(cause);
    }
    expect(requests).toEqual(["/"]);
  } finally {
    server.close();
  }
});
