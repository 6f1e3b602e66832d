import {
  askEngine,
  button,
  cell,
  exploreMaze,
  fillBinero,
  paste,
  visit,
  walk,
} from "../../scripts/drive.mjs";

/** The screens, in a few legs. Each leg goes through some and calls `stop(name)` on each. */
export const LEGS = {
  async start({ page, stop, press, close }) {
    // The calendar is at its tallest at the end of a month of six weeks.
    await page.clock.setFixedTime("2027-05-31T12:00");
    await page.reload();
    await stop("home");
    await page.locator(".today .square").first().click();
    await stop("calendar");
    await close();
    await press("page.settings");
    await stop("settings");
    await press("page.clear");
    await stop("clear");
    await close();
    await press("page.print");
    await stop("print");
    await close();
    await paste(page, "B1-NOT-A-CODE");
    await stop("open", ".problem:not(:empty)");
    await close();
    for (const game of ["binero", "maze", "cheese"]) {
      await visit(page, game);
      await stop(`tutorial-${game}`, game === "binero" ? ".target" : ".figure");
    }
    await visit(page, "editor");
    await page.locator(".cell").last().focus();
    await page.keyboard.press("Shift+ArrowUp");
    await page.keyboard.press("Shift+ArrowLeft");
    await stop("editor", ".unreachable");
  },

  async binero({ page, stop, press, close }) {
    await visit(page, "binero/8/medium/12");
    await fillBinero(page, 5);
    await stop("binero");
    await press("page.hint");
    await press("page.hint.explain");
    await stop("binero-hint", ".target");
    await press("page.menu");
    await page.getByRole("checkbox").first().check();
    await stop("menu");
    await press("page.solution");
    await press("page.step.next");
    await stop("solution");
    await close();
    await press("page.pause");
    await stop("paused");
    await close();
    await visit(page, "binero/4/easy/1");
    await page.locator(".notice").waitFor();
    await fillBinero(page);
    await stop("binero-won", ".finished");
    await press("page.new");
    await stop("new");
    await page.getByRole("button", { name: /^(Grid|Grille) 1$/ }).click();
    await page.locator("dialog").waitFor({ state: "detached" });
    await cell(page, "B2").dblclick();
    await press("page.check");
    await stop("binero-wrong", "td.wrong");
    await press("page.share");
    await stop("share");
    await close();
    await press("page.menu");
    await press("page.recent");
    await stop("recent");
    await close();
  },

  async walks({ page, stop, press, close }) {
    await visit(page, "maze/6/medium/3/stars");
    await press("page.maze.chalk");
    await walk(page, "ddssqqzzdsdd");
    await press("page.hint");
    await stop("maze", ".hint-arrow");
    await visit(page, "maze/7/hard/2/exit");
    await stop("maze-exit", ".mode-exit");
    await exploreMaze(page, "depth");
    await stop("maze-won", ".finished");
    await press("page.explorers");
    await page.getByRole("slider").press("End");
    await stop("explorers");
    await close();
    await visit(page, "cheese/7/medium/1");
    await page.locator(".hunt").waitFor();
    await walk(page, "dsd");
    await press("page.hint");
    await stop("cheese", ".hint-arrow");
    await walk(page, "ddddsssss");
    await stop("cheese-end", ".finished");
    await paste(page, "4 1 1 3\n2 0 -2 1\n3 1 500 1");
    await stop("open-warning", ".problem:not(:empty)");
    await press("page.open.confirm");
    await page.locator(".weight").first().waitFor();
    await walk(page, "ds");
    await stop("cheese-weights");
    await press("page.home");
    await stop("home-continue", ".home");
  },
};

/** More screens, for the tests of sizes. The lesson's own tests say whether they can be read. */
export const SIDE_LEGS = {
  async lesson({ page, stop, press, close }) {
    await visit(page, "lesson");
    await stop("lesson-watch", ".lesson-table");
    await press("page.lesson.part.practise");
    await stop("lesson-practise", ".lesson-keys");
    await press("page.lesson.choose");
    await stop("lesson-grids", "dialog");
    await close();
    await press("page.lesson.edit");
    await page.getByRole("dialog").getByRole("textbox").fill("3 -1 2\n4 0 1");
    await stop("lesson-editor", ".lesson-reading [role=status] p + p");
    await page.locator("dialog .primary").click();
    await page.locator("dialog").waitFor({ state: "detached" });
    await press("page.lesson.part.practise");
    await stop("lesson-signed", ".lesson-keys .sign");
    await page.keyboard.type("0\n-1\n1\n4\n4\n5\n");
    await stop("lesson-back", ".lesson-ways");
    await press("page.lesson.part.compare");
    await stop("lesson-compare");
  },

  async forms({ page, stop, press, close }) {
    await press("page.print");
    await page.locator("summary").last().click();
    await page.locator("dialog textarea").fill("Léa\nAli\nTom\nZoé\nNoé\nEva");
    await stop("print-class", ".names-read li");
    await press("page.print.answers");
    await stop("print-key", ".by-stamp");
    await close();
    await visit(page, "binero/14/easy/1");
    await stop("binero-large", "main .cell");
    await press("page.menu");
    await press("page.print");
    await stop("print-one", "dialog select");
    await press("page.close");
  },
};

/** Goes through one leg in the page's language, and calls `look(name)` on each of its screens. */
export async function tour(page, leg, look) {
  await visit(page);
  const language = await page.locator("html").getAttribute("lang");
  const [{ messages }] = await askEngine(page, [
    { op: "catalogue", areas: ["page", "level", "game"] },
  ]);
  await leg({
    page,
    press: (key) => button(page, messages[language][key]).last().click(),
    close: () => page.keyboard.press("Escape"),
    stop: async (name, sign = "main") => {
      await page.locator(sign).first().waitFor({ state: "attached" });
      await look(name);
    },
  });
}
