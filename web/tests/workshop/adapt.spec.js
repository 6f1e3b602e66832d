// A teacher's own exercise: its statement, and its editing in the page.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { button } from "../../scripts/drive.mjs";
import { accessibilityFaults, downloaded, expect, test } from "../helpers.js";
import { editor, fileInput, openWorkshop, SLOW, tab, upload, write } from "./helpers.js";

const SOURCE = `# --- PYODIDE:code --- #
def double(x): ...
# --- PYODIDE:corr --- #
def double(x): return x + x
# --- PYODIDE:tests --- #
assert double(1) == 2
`;
const SQUARE = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">
<script>alert(1)</script><rect width="40" height="40"/></svg>`;

function statementWith(host) {
  return String.raw`---
title: Le double
---
Pour $a_1 * b_1$, \(x^2\) et le 1$^{er}$, paie 5$, 10$. Puis $5 ou $10, ${"`$a$` et `#!py t`"}\[0\], t\[1\].
$$
a
- \frac{1}{2}
$$

![un carré](<le carré.svg>){: .center width=50% } ![ailleurs](${host}/a.png) ![](absente.png)

<center>
![encore](le%20carr%C3%A9.svg)
</center>

<video src="${host}/b" poster="${host}/c"></video><img srcset="${host}/d"> $\href{${host}}{x}$

1. Un
    !!! warning
        Dehors

        ???+ tip "Indice $n$"
            Dedans
2. Deux

=== "A"
    Premier
=== "B"
    Second
=== "Correction"
    SECRET ![](reponse.svg)
=== "Vide"
    {{ IDE('exo') }}
`;
}

async function expectStatement(prose) {
  const widths = (images) =>
    images.map((image) => [image.naturalWidth, image.getAttribute("width")]);
  await expect
    .poll(() => prose.locator("img[src^='data:image/svg+xml;']").evaluateAll(widths))
    .toEqual([
      [40, "50%"],
      [40, null],
    ]);
  await expect(prose.locator("math")).toHaveText(["a1∗b1", "x2", "er", "a−12", "n"]);
  await expect(prose.locator("math[display=block] mfrac")).toHaveCount(1);
  await expect(prose).toContainText("paie 5$, 10$. Puis $5 ou $10, $a$ et t");
  await expect(prose).toContainText("t[1]");
  await expect(prose.locator("[data-absent]").first()).toHaveText("ailleurs");
  await expect(prose.locator("li [data-block=warning] > header")).toHaveText("Warning");
  await expect(prose.locator("[data-block=warning] details[open] p")).toHaveText("Dedans");
  await expect(prose.locator("[data-block=tab] summary")).toHaveText(["A", "B"]);
  await expect(prose.getByText("Second")).toBeHidden();
  await expect(prose.locator("svg, script, video, [href], [srcset]")).toHaveCount(0);
  await expect(prose).not.toContainText(/SECRET|IDE|title|\{:|!!!|\?\?\?|===/);
}

async function zipFrom(page, name) {
  const { path } = await downloaded(page, () => button(page, name).click());
  const buffer = readFileSync(path);
  const files = Object.entries(unzipSync(buffer)).map(([path, bytes]) => [path, strFromU8(bytes)]);
  return { buffer, files: Object.fromEntries(files) };
}

test("a statement shows pictures, formulas and blocks, and so does its handout", async ({
  page,
}, info) => {
  const asked = [];
  const server = createServer((request, response) => response.end(String(asked.push(request.url))));
  await new Promise((listening) => server.unref().listen(0, "127.0.0.1", listening));
  const host = `http://127.0.0.1:${server.address().port}`;
  await openWorkshop(page);
  await fileInput(page).setInputFiles([
    upload("exo.py", SOURCE),
    upload("sujet.md", statementWith(host)),
    upload("le carré.svg", SQUARE),
    upload("reponse.svg", SQUARE),
    upload("notes.txt", "SECRET"),
  ]);
  await expectStatement(page.locator(".prose"));
  await expect(page.getByRole("tablist", { name: "Files" })).not.toContainText("svg");
  expect(await accessibilityFaults(page)).toEqual([]);
  const [handout] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "enonce.html").click(),
  ]);
  await handout.saveAs(info.outputPath("enonce.html"));

  await openWorkshop(page, "whole-own-exo-double/teacher");
  await expect(page.locator(".checked")).toContainText(`“${host}/a.png”. Marelle never goes`);
  await expect(page.locator(".checked")).toContainText("“absente.png”. It is not in");
  const { files } = await zipFrom(page, "Save the pupils' copy");
  expect(Object.keys(files)).toEqual(["exo/exercise.py", "exo/enonce.md", "exo/le carré.svg"]);
  expect(files["exo/enonce.md"]).not.toContain("SECRET");
  await fileInput(page).setInputFiles([upload("Ana.py", "def double(x): return 2 * x")]);
  const marking = await zipFrom(page, "Save the marking");
  const kept = JSON.parse(marking.files["exercise.json"]).entries.map(({ path }) => path);
  expect(kept).toEqual(["exo.py", "sujet.md", "le carré.svg"]);

  const reader = await page.context().newPage();
  await reader.goto(pathToFileURL(info.outputPath("enonce.html")).href);
  await expectStatement(reader.locator("body"));
  expect(asked).toEqual([]);
  server.close();
});

const source = (page) => page.getByRole("textbox", { name: "The file to edit" });
const idOf = (page) => page.url().match(/whole-(own-[\w-]+)/)[1];
const asksToStay = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function append(page, text) {
  await source(page).press("Control+End");
  await page.keyboard.insertText(text);
}

test("a built-in exercise is copied, edited, checked, tried, saved and opened again", async ({
  page,
}) => {
  await openWorkshop(page, "cheese-score/teacher");
  await button(page, "Copy and adapt").click();
  await expect(page.getByRole("tab")).toHaveText(["exercise.py", "statement.md"]);
  const id = idOf(page);
  expect(await asksToStay(page)).toBe(false);

  await append(page, "# --- MARELLE:oops --- #\n");
  await page.getByRole("button", { name: /Go to line/ }).click();
  await expect(page.locator(".line-faulty")).toContainText("MARELLE:oops");
  await source(page).press("Control+z");
  await append(page, "# --- PYODIDE:post --- #\nassert len('ab') == 3\n");
  await button(page, "Check the exercise").click();
  await expect(page.locator(".checked")).toContainText("needs mending", SLOW);
  await page.getByRole("button", { name: /Go to line/ }).click();
  await expect(page.locator(".line-faulty")).toContainText("len('ab') == 3");
  await source(page).press("Control+z");

  await tab(page, "statement.md");
  await append(page, "\nMine, for $n$ cells.");
  await fileInput(page).setInputFiles([
    upload("a b.svg", SQUARE),
    upload("data.csv", "1;2"),
    upload("extra.txt", "x"),
  ]);
  await expect(page.getByText("Pupils will also get: a b.svg, data.csv, extra.txt.")).toBeVisible();
  await tab(page, "extra.txt");
  await button(page, "Remove extra.txt").click();
  await expect(page.locator("#side img")).toHaveCount(1);
  await button(page, "Check the exercise").click();
  await expect(page.locator(".checked")).toContainText("ready to be set", SLOW);
  expect(await accessibilityFaults(page)).toEqual([]);

  await button(page, "Pupil's view").click();
  await expect(page.locator(".prose")).toContainText("Mine, for n cells.");
  await expect(page.locator(".prose img")).toHaveCount(1);
  await expect(button(page, "data.csv")).toBeVisible();
  await write(page, "the_answer = 42");
  await expect(editor(page)).toContainText("the_answer");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/kept|the_answer/);
  await button(page, "Back to editing").click();
  expect(await asksToStay(page)).toBe(true);

  await page.getByRole("link", { name: "Back to the exercise" }).click();
  await expect(page.getByText("not saved yet")).toBeVisible();
  await button(page, "Edit").click();
  const { buffer, files } = await zipFrom(page, "Save the zip");
  expect(Object.keys(files)).toEqual(["exercise.py", "statement.md", "a b.svg", "data.csv"]);
  expect(files["exercise.py"]).toContain("# files: data.csv\n");
  expect(files["statement.md"]).toContain("Mine, for $n$ cells.");
  await expect.poll(() => asksToStay(page)).toBe(false);

  await page.reload();
  await expect(page.getByRole("alert").filter({ hasText: "does not keep" })).toBeVisible();
  await openWorkshop(page);
  await fileInput(page).setInputFiles([upload("renamed.zip", buffer)]);
  await expect(page.locator(".prose img")).toHaveCount(1);
  expect(idOf(page)).toBe(id);
  await openWorkshop(page, "teacher/adapt/cheese-score");
  await source(page).waitFor();
  expect(idOf(page)).not.toBe(id);
});

test("an own exercise keeps its id through edits, and a faulty zip can be mended", async ({
  page,
}) => {
  await openWorkshop(page);
  await fileInput(page).setInputFiles([upload("exo.py", SOURCE)]);
  await editor(page).waitFor();
  await openWorkshop(page, "whole-own-exo-double/teacher");
  await button(page, "Edit").click();
  await append(page, "# --- MARELLE:function twice --- #\n");
  await button(page, "Pupil's view").click();
  await expect(page.locator(".line-faulty")).toContainText("function twice");
  const faulty = await zipFrom(page, "Save the zip");
  await expect(page.getByText("but the exercise has an error")).toBeVisible();

  await page.getByRole("link", { name: "Back to the exercise" }).click();
  await button(page, "Copy and adapt").click();
  await source(page).waitFor();
  expect(idOf(page)).toMatch(/^own-exo-\w{6}$/);
  await fileInput(page).setInputFiles([upload("exo.zip", faulty.buffer)]);
  await expect(page.locator(".checked")).toContainText("no function twice");
  await source(page).press("Control+a");
  await page.keyboard.insertText(faulty.files["exo.py"].replaceAll("double(", "twice("));
  await zipFrom(page, "Save the zip");
  await expect(page).toHaveURL(/adapt\/whole-own-exo-double$/);
  await expect(source(page)).toContainText("def twice(x)");
});
