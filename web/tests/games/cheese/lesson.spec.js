import { button, paste, visit } from "../../../scripts/drive.mjs";
import { pageUrl } from "../../../scripts/paths.mjs";
import { accessibilityFaults, bringBack, expect, test } from "../../helpers.js";

/** The table of the exam's grid, worked out on paper. */
const EXAM_TABLE = ["4", "5", "6", "9", "6", "6", "8", "10", "9", "10", "15", "16"];

const words = (page) => page.locator(".lesson-words");
const values = (page) => page.locator(".lesson-table td.filled b");
const marked = (page, role) => page.locator(`.lesson-table td.${role} b`);
const cell = (page, row, column) =>
  page.locator(`.lesson-table tbody tr:nth-child(${row}) td:nth-of-type(${column})`);
const source = (page) => page.getByLabel("Type a table");

async function openLesson(page) {
  await page.goto(`${pageUrl}#lesson`);
  await expect(page.locator(".lesson-table tbody td")).toHaveCount(25);
}

async function openExam(page) {
  await openLesson(page);
  await button(page, "Another grid").click();
  await button(page, "Open the exam's table").click();
  await expect(page.locator(".lesson-table tbody td")).toHaveCount(12);
}

async function openTable(page, text, ...switches) {
  await openLesson(page);
  await button(page, "Edit the table").click();
  await source(page).fill(text);
  for (const label of switches) {
    await page.getByLabel(label).check();
  }
  await button(page, "Use this table").click();
  await expect(page.locator(".lesson-table tbody tr")).toHaveCount(text.trim().split("\n").length);
}

async function enter(page, ...entries) {
  await page.keyboard.type(entries.map((entry) => `${entry}\n`).join(""));
}

async function expectAccessible(page) {
  expect(await accessibilityFaults(page)).toEqual([]);
}

test("Watch fills the table, goes back, and rebuilds the path", async ({ page }) => {
  await openExam(page);
  await page.getByRole("slider", { name: "Step" }).fill("10");
  await button(page, "Next step").click();
  await expect(values(page)).toHaveText(EXAM_TABLE.slice(0, 11));
  await expect(words(page)).toContainText("C(3,3) = max(C(2,3), C(3,2)) + 5 = max(8, 10) + 5 = 15");
  await expect(marked(page, "neighbour")).toHaveText(["8", "10"]);
  await expect(marked(page, "chosen")).toHaveText(["10"]);
  await page.keyboard.press("ArrowLeft");
  await expect(values(page)).toHaveCount(10);

  await page.getByLabel("Speed").press("End");
  await button(page, "Play the steps").click();
  await expect(words(page)).toContainText("this path scores 16");
  await expect(marked(page, "walked")).toHaveText(["4", "6", "9", "10", "15", "16"]);
  await button(page, "Now do it yourself").click();
  await expect(page.getByLabel("C(1,1) =")).toBeFocused();
});

test("Do it names each slip, by keyboard alone, and loses no work", async ({ page }) => {
  await openExam(page);
  await button(page, "Do it").press("Enter");
  await expect(page.getByLabel("C(1,1) =")).toBeFocused();
  await enter(page, 7);
  await expect(words(page)).toContainText("Not 7. Rémy starts here");
  await enter(page, 4, 9);
  await expect(words(page)).toContainText("can only come from the cell on the left");
  await enter(page, ...EXAM_TABLE.slice(1, 10));
  const slips = [
    [23, "You added both neighbours"],
    [10, "You forgot what is on this cell"],
    [11, "You took the diagonal"],
    [13, "You took the wrong neighbour"],
  ];
  for (const [entry, sentence] of slips) {
    await enter(page, entry);
    await expect(words(page)).toContainText(sentence);
    await expect(values(page)).toHaveCount(10);
  }

  await button(page, "Français").click();
  await expect(words(page)).toContainText("Tu as pris la mauvaise voisine");
  await button(page, "English").click();
  await button(page, "Watch").click();
  await button(page, "Do it").click();
  await expect(values(page)).toHaveCount(10);
  await page.reload();
  await expect(values(page)).toHaveText(EXAM_TABLE.slice(0, 10));

  await enter(page, 15, 16);
  await expect(words(page)).toContainText("The table is full");
  await page.keyboard.press("ArrowUp");
  await expect(words(page)).toContainText("Not that one");
  for (const way of ["Left", "Left", "Left", "Up", "Up"]) {
    await page.keyboard.press(`Arrow${way}`);
  }
  await expect(words(page)).toContainText("scores 16, and none does better. Slips: 7");
  await expect(button(page, "Compare with other methods")).toBeFocused();
});

test("Do it shows an answer, skips to the path, and starts again", async ({ page }) => {
  await openExam(page);
  await button(page, "Do it").click();
  await button(page, "Show me").click();
  await expect(words(page)).toContainText("the table starts at 4");
  await button(page, "Skip or start again").click();
  await button(page, "Fill in the rest and go on to the path").click();
  await button(page, "Show me").click();
  await expect(marked(page, "walked")).toHaveText(["15", "16"]);
  await button(page, "Skip or start again").click();
  await button(page, "Erase my table and start again").click();
  await expect(values(page)).toHaveCount(0);
});

test("work outlives a change of numbering and a visit home, but not Clear my data", async ({
  page,
}) => {
  await openLesson(page);
  await button(page, "Do it").click();
  await enter(page, 0);
  await button(page, "Edit the table").click();
  await page.getByLabel("from 0").check();
  await button(page, "Use this table").click();
  await expect(page.getByLabel("C(0,1) =")).toBeVisible();
  await expect(words(page)).toContainText("C(0,0) = 0");

  await button(page, "Start screen").click();
  await button(page, "Dynamic programming").click();
  await expect(page.getByLabel("C(0,1) =")).toBeVisible();

  await button(page, "Settings").click();
  await button(page, "Clear my data").click();
  await button(page, "Delete everything").click();
  await page.goto(`${pageUrl}#lesson`);
  await button(page, "Do it").click();
  await expect(page.getByLabel("C(1,1) =")).toBeVisible();
});

test("two tabs on one grid share the work", async ({ page, context }) => {
  await openExam(page);
  await button(page, "Do it").click();
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByLabel("C(1,1) =")).toBeFocused();
  await enter(other, 4, 5);
  await expect(values(page)).toHaveCount(2);
  await enter(page, 6);
  await expect(values(other)).toHaveText(["4", "5", "6"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("touch alone enters negative numbers, and the table never moves", async ({ page }) => {
    await openTable(page, "0\t-12\r\n3\t1\r\n", "smallest sum", "from 0");
    await button(page, "Do it").tap();
    await expect(page.getByLabel("C(0,0) =")).toBeVisible();
    const place = await page.locator(".lesson-table").boundingBox();
    const tap = async (...keys) => {
      for (const key of [...keys, "Check"]) {
        await button(page, key).tap();
      }
    };
    await tap("0");
    await tap("Minus sign", "1", "3", "Erase", "2");
    await tap("3");
    await tap("4");
    await expect(words(page)).toContainText("keep the smaller");
    expect(await page.locator(".lesson-table").boundingBox()).toEqual(place);
    await tap("1", "1", "Minus sign");
    await expect(values(page)).toHaveText(["0", "-12", "3", "-11"]);
    await cell(page, 1, 1).tap();
    await expect(words(page)).toContainText("only have reached (1,1) from the cell above");
    await cell(page, 1, 2).tap();
    await button(page, "the left").tap();
    await expect(words(page)).toContainText("This path scores -11");
    expect(await page.locator(".lesson-table").boundingBox()).toEqual(place);
  });

  test("a large table scrolls in its frame, and its recursion is not run", async ({ page }) => {
    await openLesson(page);
    await button(page, "Another grid").tap();
    await page.getByLabel("Size").selectOption("30");
    await button(page, "New trap").tap();
    await expect(page.locator(".lesson-table tbody td")).toHaveCount(900);
    await page.getByRole("slider", { name: "Step" }).fill("900");
    await expect(cell(page, 30, 30)).toBeInViewport({ ratio: 1 });
    await expect(cell(page, 1, 1)).not.toBeInViewport();
    const { scrollWidth, scrollHeight } = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { scrollWidth, scrollHeight };
    });
    expect([scrollWidth, scrollHeight]).toEqual([360, 640]);

    await button(page, "Compare").tap();
    const recursion = page.locator(".lesson-methods li", { hasText: "Plain recursion" });
    // One call for each path from a cell to the end: 60 choose 30, less one.
    await expect(recursion).toContainText("118,264,581,564,861,423");
    await expect(recursion).toContainText("computed, not run");
  });
});

test("Compare gives scores, operations, the map and the plot's figures", async ({ page }) => {
  await openTable(page, "0 2 0\n1 0 0\n9 0 0");
  await button(page, "Compare").click();
  // A score then its operations, for greedy, recursion, memoisation and the table.
  const figures = ["2", "5", "10", "19", "10", "13", "10", "9"];
  await expect(page.locator(".lesson-methods dt + dd")).toHaveText(figures);
  await expect(page.locator(".lesson-methods li").first()).toContainText("the best is 10");
  await expect(page.locator(".lesson-map tbody td")).toHaveText([..."631321111"]);
  await expect(page.getByRole("img", { name: /plain recursion 184,755/ })).toBeVisible();
  await page.getByText("The figures as a table").click();
  const lastRow = page.locator(".lesson-figures tbody tr:last-child > *");
  await expect(lastRow).toHaveText(["10", "19", "184,755", "181", "100"]);
  await expect(page.locator(".lesson-analysis")).toContainText("3 × 3 = 9 cells");
});

test("the editor shows a fault at its place, and keeps what was typed", async ({ page }) => {
  await openLesson(page);
  await button(page, "Edit the table").click();
  const faults = [
    ["0 1\n2 <b>x</b>", "line 2, cell 2: “<b>x</b>” is not a whole number", "<b>x</b>"],
    ["F . F\n🧀 🧀 é", "line 2, cell 3: “é” is not a cell", "é"],
    ["0;1;2\n3;;4", "line 2, cell 2: This cell is empty", ";"],
    ["0 1 2\n3 4\n5 6 7", "line 2, cell 3: Row 2 has 2 cells", ""],
    ["0\t1\n12\t2,5", "line 2, cell 2: “2,5” is a decimal number", "2,5"],
  ];
  for (const [text, sentence, place] of faults) {
    await source(page).fill(text);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(sentence);
    await expect(page.locator(".faulty:nth-child(2) mark")).toHaveText(place);
  }
  await page.keyboard.press("Escape");
  await button(page, "Edit the table").click();
  await button(page, "Use this table").click();
  await expect(source(page)).toBeFocused();
  await page.keyboard.type("3");
  await expect(source(page)).toHaveValue("0\t1\n12\t3");

  await source(page).fill("[[5, 1], [2, 3]]");
  await expect(page.getByRole("dialog")).toContainText("tick “Count the start”");
  await page.getByLabel("Count the start").check();
  await button(page, "Use this table").click();
  await expect(page.locator(".lesson-table tbody td")).toHaveCount(4);
  await page.getByRole("slider", { name: "Step" }).fill("4");
  await expect(values(page)).toHaveText(["5", "6", "7", "10"]);
  await button(page, "Play this grid").click();
  await expect(page).not.toHaveURL(/#lesson/);

  await page.goBack();
  await button(page, "Edit the table").click();
  await page.getByLabel("Count the start").uncheck();
  await expect(page.getByRole("dialog")).toContainText("ignored");
  await expect(page.getByRole("dialog")).not.toContainText("--");
  await button(page, "Use this table").click();
  await expect(page.locator("dialog, .notice")).toHaveCount(0);
});

test("a start that is not counted is said so beside the formula, before any slip", async ({
  page,
}) => {
  const rule = "C(0,0) = 0: the start's 3 is not counted.";
  await openLesson(page);
  await button(page, "Edit the table").click();
  await source(page).fill("3 1\n2 5");
  await page.getByLabel("from 0").check();
  await expect(page.getByRole("dialog")).toContainText("its value is ignored");
  await button(page, "Use this table").click();
  await button(page, "Do it").click();
  await expect(page.locator(".lesson-general")).toContainText(rule);
  await expect(cell(page, 1, 1)).toContainText("not counted");
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(words(page).getByText(rule)).toBeInViewport();
  await enter(page, 3);
  await expect(words(page)).toContainText("the start does not count");
  await enter(page, 0);
  await expect(values(page)).toHaveText(["0"]);

  await button(page, "Edit the table").click();
  await page.getByLabel("Count the start").check();
  await button(page, "Use this table").click();
  await expect(page.getByRole("main")).not.toContainText("not counted");
  await button(page, "Do it").click();
  await page.locator(".lesson-question input").fill("3");
  await page.keyboard.press("Enter");
  await expect(values(page)).toHaveText(["3"]);
});

test("a pasted table and a half-filled one are found again", async ({ page }) => {
  await openLesson(page);
  await paste(page, "0 7\n2 3");
  await expect(page.locator(".lesson-table i")).toHaveText(["0", "7", "2", "3"]);
  await button(page, "Start screen").click();
  await button(page, "Dynamic programming").click();
  await button(page, "Do it").click();
  await enter(page, 0, 7);
  await button(page, "Another grid").click();
  await button(page, "New trap").click();
  await bringBack(page, "2 of 4 cells filled");
  await expect(values(page)).toHaveText(["0", "7"]);
});

test("a table that is still being typed outlives a reload, and warns of rows left out", async ({
  page,
}) => {
  await openLesson(page);
  await button(page, "Edit the table").click();
  await source(page).fill("0 1\n2 3\n\n4 5\n6 7");
  await page.reload();
  await bringBack(page, "Table being typed");
  await expect(source(page)).toHaveValue("0 1\n2 3\n\n4 5\n6 7");
  await expect(page.locator(".lesson-reading p:not(:empty)")).toHaveText([/2 rows/, /table/]);
});

test("the lesson's address carries its numbering to another computer", async ({ page }) => {
  await openTable(page, "0 1\n2 3", "from 0");
  await button(page, "Share").click();
  const address = await page.getByRole("textbox").inputValue();
  expect(page.url()).toBe(pageUrl + address);
  await page.evaluate(() => localStorage.clear());
  await visit(page);
  await page.reload();
  await button(page, "Recent").waitFor();
  await paste(page, address);
  await expect(page.getByRole("columnheader")).toHaveText(["0", "1"]);
});

test("Page Down goes forward from a slider, and Rémy leaves the start's weight in sight", async ({
  page,
}) => {
  await openExam(page);
  const [remy, weight] = await Promise.all(
    [".outlined", "i"].map((part) => page.locator(`.lesson-table ${part}`).first().boundingBox()),
  );
  expect(remy.x).toBeGreaterThan(weight.x + weight.width);
  for (const [index, name] of ["Step", "Speed"].entries()) {
    await page.getByRole("slider", { name }).press("PageDown");
    await expect(values(page)).toHaveCount(index + 1);
  }
});

test("a double click does not spill into the next stage", async ({ page }) => {
  await openTable(page, "0 1\n5 3");
  await button(page, "Do it").click();
  await enter(page, 0, 1, 5);
  await page.keyboard.type("8");
  await button(page, "Check").dblclick();
  await expect(words(page)).toContainText("The table is full");
  await button(page, "the left").click();
  await button(page, "above").dblclick();
  await expect(words(page)).toContainText("without a slip");
});

test("a bad code or damaged work gets a message and blocks nothing", async ({ page }) => {
  await page.goto(`${pageUrl}#lesson/C1-NONSENSE`);
  await expect(page.locator("main").getByRole("alert")).toContainText("code");
  await page.evaluate(() => localStorage.setItem("marelle.lesson", '{"version":1,"grids":[7]}'));
  await page.reload();
  await button(page, "Another grid").click();
  await button(page, "New trap").click();
  await expect(page.locator(".lesson-table tbody td")).toHaveCount(25);
  await expect(page.getByText("Some saved data was damaged")).toBeVisible();
});

for (const [colorScheme, width, height] of [
  ["light", 1366, 768],
  ["dark", 1366, 768],
  ["light", 360, 640],
]) {
  test(`axe finds nothing in the lesson, ${colorScheme} at ${width}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await openExam(page);
    for (const step of ["0", "7", "18"]) {
      await page.getByRole("slider", { name: "Step" }).fill(step);
      await expectAccessible(page);
    }
    await button(page, "Do it").click();
    await enter(page, ...EXAM_TABLE.slice(0, 11), 99);
    await expect(words(page)).toContainText("Not 99");
    await expectAccessible(page);
    await enter(page, 16);
    await expect(words(page)).toContainText("The table is full");
    await expectAccessible(page);
    await button(page, "Compare").click();
    await page.getByText("The figures as a table").click();
    await expectAccessible(page);
    await button(page, "Another grid").click();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await button(page, "Edit the table").click();
    await source(page).fill("0 1\n2 x");
    await expect(page.locator("mark")).toBeVisible();
    await expectAccessible(page);
  });
}
