import { strToU8, zipSync } from "fflate";
import { button } from "../../scripts/drive.mjs";
import { accessibilityFaults, expect, test } from "../helpers.js";
import {
  check,
  editor,
  faultsInTable,
  fileInput,
  inFiles,
  openWorkshop,
  tab,
  upload,
} from "./helpers.js";

const answer = (page, number) => page.getByRole("textbox", { name: `Question ${number}.` });
const printed = (page) => page.frameLocator(".print-frame").locator("body");

test("a pupil's written answers are kept beside the code, and are not code", async ({ page }) => {
  await openWorkshop(page, "maze-bac");
  await button(page, "Print the statement").click();
  await expect(printed(page)).toContainText("Question 7");
  await expect(page.getByText("Notes for the examiner")).toHaveCount(0);

  await tab(page, "Answers");
  await answer(page, 1).pressSequentially("hall, cave \n\nlac");
  await answer(page, 6).fill("assert culs_de_sac(exemple) == []");
  await expect(answer(page, 1)).toHaveValue("hall, cave \n\nlac");
  expect(await accessibilityFaults(page)).toEqual([]);
  await check(page, "0 right functions out of 4");
  await expect(page.locator("#side")).toContainText("There is no assertion");
  await inFiles(page, "Start the exercise again");
  await page.reload();
  await tab(page, "Answers");
  await expect(answer(page, 1)).toHaveValue("hall, cave \n\nlac");

  await fileInput(page).setInputFiles(upload("reponses.txt", "## Question 1\n\n## Question 6\n"));
  await fileInput(page).setInputFiles(upload("galeries.py", "def total_etoiles(s): return 1"));
  await expect(editor(page)).toContainText("return 1");
  await tab(page, "Answers");
  await expect(answer(page, 1)).toHaveValue("hall, cave \n\nlac");
  await fileInput(page).setInputFiles(upload("reponses (1).txt", "## Question 6\r\nFrom Thonny"));
  await expect(answer(page, 6)).toHaveValue("From Thonny");
  await expect(editor(page)).toContainText("return 1");
});

test("a teacher prints the notes, and reads each answer beside its figure", async ({ page }) => {
  await openWorkshop(page, "maze-bac/teacher");
  await page.getByText("Notes for the examiner", { exact: true }).click();
  await button(page, "Print the notes").click();
  await expect(printed(page)).toContainText("pre-order");

  const work = zipSync({
    "galeries.py": strToU8("def total_etoiles(salle): return 0"),
    "reponses.txt": strToU8("## Question 1\n<b>hall</b>\n## Question 6\n"),
  });
  await fileInput(page).setInputFiles(upload("Ana Roy.zip", work));
  await faultsInTable(page, 1);
  await page.getByRole("link", { name: "Ana Roy" }).click();
  await expect(page.locator(".figures .written")).toHaveText(["<b>hall</b>", /No answer/]);
  await tab(page, "reponses.txt");
  await expect(page.locator("#pupil-file")).toContainText("## Question 1");
});
