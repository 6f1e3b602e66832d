import { binero, button, cell, marelle, visit } from "../../scripts/drive.mjs";
import { accessibilityFaults, expect, menu, note, reloadWith, test } from "../helpers.js";
import { LEGS, tour } from "./tour.js";

/** What sticks out of the window sideways, or of a game's screen in any direction. */
function overflows() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const body = document.querySelector(".dialog-body");
  return [
    scrollWidth > innerWidth && "the page is too wide",
    document.querySelector(".play") && scrollHeight > innerHeight && "the game is too tall",
    body && body.scrollWidth > body.clientWidth && "the dialog is too wide",
    /page\.[a-z]|undefined/.test(document.querySelector("#app").textContent) &&
      "a sentence is missing",
  ].filter(Boolean);
}

/** The boxes that hide part of what they hold. The list of *Recent* may be of any length. */
function cutParts() {
  return [...document.querySelectorAll("html, .words, .dialog-body, .frame-scroll, .top-title *")]
    .filter(
      (box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2,
    )
    .filter((box) => !box.querySelector(":scope > .recent"))
    .map((box) => box.className || box.tagName);
}

test.describe("on a small phone, in French", () => {
  test.use({ viewport: { width: 360, height: 640 }, locale: "fr-FR" });
  for (const [name, leg] of Object.entries(LEGS)) {
    test(`every screen fits and passes axe in both themes: ${name}`, async ({ page }) => {
      await tour(page, leg, async (screen) => {
        for (const theme of ["dark", "light"]) {
          await page.emulateMedia({ colorScheme: theme });
          await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
          expect.soft(await accessibilityFaults(page), `${screen}, ${theme}`).toEqual([]);
        }
        expect.soft(await page.evaluate(overflows), screen).toEqual([]);
      });
    });
  }

  test("news leaves the header free, and goes by itself", async ({ page }) => {
    await page.clock.install();
    await visit(page, "cheese/6/easy/1");
    await page.keyboard.press("ArrowDown");
    await expect(page.locator("main > .unseen")).toContainText("Ligne 2");
    await visit(page, "cheese/6/easy/2");
    const { y } = await page.locator(".notice").boundingBox();
    expect(y).toBeGreaterThanOrEqual((await page.locator("header").boundingBox()).height);
    await page.clock.runFor(11_000);
    await expect(page.locator(".notice")).toHaveCount(0);
  });

  test("a large board takes the room that the note can spare", async ({ page }) => {
    await visit(page, marelle(["binero", "generate", "--size", "20", "--seed", "1"])[0].code);
    await expect
      .poll(async () => (await page.locator(".stage").boundingBox()).height)
      .toBeGreaterThan(360);
    expect(await page.evaluate(overflows)).toEqual([]);
  });

  test("a large board scrolls in its frame, and its counts stay in sight", async ({ page }) => {
    await visit(page, "binero/14/easy/1");
    await button(page, "Menu").click();
    await page.getByRole("checkbox", { name: "Compteurs" }).check();
    await button(page, "Fermer").click();
    await expect(cell(page, "N14")).toBeInViewport();
    const { width } = await cell(page, "A1").boundingBox();
    await button(page, "Agrandir").click({ clickCount: 3 });
    await expect
      .poll(async () => (await cell(page, "A1").boundingBox()).width)
      .toBeGreaterThan(width);
    await cell(page, "N14").focus();
    await expect(cell(page, "A1")).not.toBeInViewport();
    await expect(page.getByRole("columnheader").last().locator(".tally")).toBeInViewport();
    await expect(page.getByRole("rowheader").last().locator(".tally")).toBeInViewport();
    await button(page, "Indice").click();
    await expect(page.locator("td.target")).toBeInViewport();
    expect(await page.evaluate(overflows)).toEqual([]);
  });
});

for (const [width, height] of [
  [360, 640],
  [768, 1024],
  [1366, 768],
]) {
  test(`no message moves the board at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await visit(page, "binero/6/hard/1");
    const before = await page.getByRole("grid").boundingBox();
    for (const name of ["Hint", "Explain", "Check"]) {
      const said = await note(page).textContent();
      await button(page, name).click();
      await expect(note(page)).not.toHaveText(said);
      expect(await page.getByRole("grid").boundingBox()).toEqual(before);
    }
  });
}

for (const [width, height, projector, last] of [
  [640, 360, false, ".game-card:last-child .today"],
  [1280, 720, true, ".more > :last-child"],
]) {
  test(`the start screen needs no scrolling at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await visit(page);
    await button(page, "Settings").click();
    await page.getByRole("checkbox", { name: "Projector" }).setChecked(projector);
    await page.getByRole("radio", { name: "Français" }).check();
    await button(page, "Fermer").click();
    await expect(page.locator(last)).toBeInViewport({ ratio: 1 });
  });
}

test.describe("on a projector of 1280×720, in French", () => {
  test.use({ viewport: { width: 1280, height: 720 }, locale: "fr-FR" });
  for (const [name, leg] of Object.entries(LEGS)) {
    test(`nothing is cut or has to be scrolled to: ${name}`, async ({ page }) => {
      await reloadWith(page, { "marelle.settings": '{"version":1,"projector":true}' });
      await tour(page, leg, async (screen) => {
        await expect
          .configure({ soft: true })
          .poll(() => page.evaluate(cutParts), { message: screen })
          .toEqual([]);
      });
    });
  }
});

test("the language, the theme and the projector mode change at once, and last", async ({
  page,
}) => {
  await visit(page, "binero/4/easy/1");
  const rows = await binero(page);
  const { height } = await button(page, "Check").boundingBox();
  await menu(page, "Settings");
  await page.getByRole("radio", { name: "Slate" }).check();
  await page.getByRole("checkbox", { name: "Projector" }).check();
  await page.getByRole("radio", { name: "Français" }).check();
  await expect(page.getByRole("dialog")).toContainText("Raccourcis d’une lettre");
  await page.reload();
  expect((await button(page, "Vérifier").boundingBox()).height).toBeGreaterThan(1.3 * height);
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await binero(page)).toEqual(rows);
  expect(await page.evaluate(overflows)).toEqual([]);
});
