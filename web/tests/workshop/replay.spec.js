import { button } from "../../scripts/drive.mjs";
import { accessibilityFaults, expect, test } from "../helpers.js";
import { check, modelOf, openWorkshop, SLOW, sourceOf, tab, write } from "./helpers.js";

async function paste(page, grid) {
  await tab(page, "Step by step");
  await button(page, "Another grid").click();
  await page.getByRole("dialog").getByRole("textbox").fill(grid);
  await button(page, "Use the pasted grid").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function toEnd(page) {
  await page.getByRole("slider").press("End", SLOW);
}

async function record(page, source) {
  await write(page, source);
  await button(page, "Record").click();
  await expect(page.getByText("Your code has changed")).toHaveCount(0);
  await toEnd(page);
}

/** The text of the board's cells, a string a row. */
function board(page, part = "td") {
  const textOf = (rows, part) =>
    rows.map((row) =>
      [...row.querySelectorAll(part)].map((cell) => cell.textContent || ".").join(" "),
    );
  return page.locator(".board tbody tr").evaluateAll(textOf, part);
}

const told = (page) => page.locator(".told");

const DEPTH_FIRST = `def plus_court_chemin(murs, depart, sortie):
    PAS = [(-1, 0, "q"), (1, 0, "d"), (0, -1, "z"), (0, 1, "s")]
    graphe = {}
    for y in range(2):
        for x in range(3):
            graphe[x, y] = [((x + a, y + b), l) for m, (a, b, l) in zip(murs[y][x], PAS) if m == "0"]
    vu = [[False] * 2 for _ in range(3)]
    def explore(case, route):
        vu[case[0]][case[1]] = True
        if case == sortie:
            return route
        for suite, lettre in graphe[case]:
            if not vu[suite[0]][suite[1]] and (fin := explore(suite, route + lettre)):
                return fin
    return explore((0, 0), "")
`;

test("a search is shown in its own order, however it keeps its cells", async ({ page }) => {
  await openWorkshop(page, "maze");
  await paste(page, '[["1010", "0011", "0110"], ["1001", "0011", "0101"]]');
  await page.getByLabel("The call").fill("plus_court_chemin(murs, (0, 0), (0, 1))");
  await record(page, sourceOf("maze", "right"));
  expect(await board(page)).toEqual(["1 3 5", "2 4 6"]);
  await record(page, DEPTH_FIRST);
  expect(await board(page)).toEqual(["1 2 3", "6 5 4"]);
  await expect(told(page)).toContainText("'ddsqq'");

  await page.getByLabel("One step is").selectOption("lines");
  await page.getByRole("slider").fill("1");
  await expect(page.locator(".line-current")).toContainText("PAS = ");
  await expect(page.locator(".variables .changed")).toContainText("PAS [(-1, 0, 'q')");
  expect(await accessibilityFaults(page)).toEqual([]);

  await write(page, sourceOf("maze", "stack"));
  await check(page, "0 right");
  await button(page, "Watch this case step by step").click();
  await toEnd(page);
  const [, got, best] = (await told(page).innerText()).match(/takes (\d+) moves.*takes (\d+)/);
  expect(Number(got)).toBeGreaterThan(Number(best));
  await record(
    page,
    "def plus_court_chemin(murs, depart, sortie):\n    while True:\n        a = 1\n",
  );
  await expect(told(page)).toContainText(/did not end.*cut after 20000 steps/s);

  // The failing case has a grid of its own, which cannot grow.
  await button(page, "And the cost?").click();
  await expect(page.getByLabel("The call")).toHaveValue("plus_court_chemin(murs, depart, sortie)");
});

const TABLE = `def score_optimal(grille):
    T = [[0] * 3 for _ in grille]
    for i in range(3):
        for j in range(3):
            T[i][j] = max(T[i - 1][j], T[i][j - 1]) + grille[i][j]
    return T[-1][-1]
`;
const ONE_ROW = `def score_optimal(grille):
    t = [0] * (len(grille[0]) + 1)
    for ligne in grille:
        for j, v in enumerate(ligne):
            t[j + 1] = max(t[j], t[j + 1]) + v
    return t[-1]
`;
const BORDERED = `def tableau(grille):
    T = [[0, 0] for _ in range(4)]
    for i in 2, 3:
        T[i][1] = T[i - 1][1] + grille[i - 1][0]
    return T
`;
const RECURSION = `def score_optimal(grille):
    def c(i, j):
        before = [c(a, b) for a, b in ((i - 1, j), (i, j - 1)) if a and b]
        return max(before, default=0) + grille[i - 1][j - 1]
    return c(len(grille), len(grille[0]))
`;

test("a table fills with its first wrong entry marked, and recursion is counted", async ({
  page,
}) => {
  await openWorkshop(page, "cheese");
  await paste(page, "0 0 1\n1 0 0\n0 1 0");
  await record(page, TABLE.replace("T[i][j - 1])", "T[i - 1][j - 1])"));
  await expect(told(page)).toContainText("C(2,1) is 1, and your table has 2");
  await expect(page.locator("td.faulty b")).toHaveText("2");
  await record(page, ONE_ROW);
  expect(await board(page, "b")).toEqual(["0 0 1", "1 1 1", "1 2 2"]);
  await expect(page.locator("td.faulty")).toHaveCount(0);
  await record(page, sourceOf("cheese", "right"));
  await expect(told(page)).toContainText("is worth 2. The best, dotted, is worth 2");

  // A call with a grid of its own is shown on that grid, and its table is no path.
  await page.getByLabel("The call").fill("tableau([[0], [1], [1]])");
  await record(page, BORDERED);
  expect(await board(page, "b")).toEqual(["0", "1", "2"]);
  await expect(told(page).locator("p").last()).toHaveText(
    "The best path, dotted, is worth 2. Cells filled: 3 out of 3.",
  );

  await page.getByLabel("The call").fill("score_optimal(grille)");
  await record(page, RECURSION);
  expect(await board(page, "b")).toEqual(["6 3 1", "3 2 1", "1 1 1"]);

  await tab(page, "Cost");
  await button(page, "Measure").click();
  await expect(page.getByText("your call was stopped")).toBeVisible(SLOW);
  const counts = async (who) =>
    (await page.locator(`tr.${who} td`).allInnerTexts()).map((text) =>
      Number(text.replaceAll(",", "")),
    );
  // From a side of 4 to one of 8, a table has four times the cells; recursion makes 186 times the calls.
  const [own, model] = [await counts("own"), await counts("model")];
  expect(own[6] / own[2]).toBeGreaterThan(100);
  expect(model[6] / model[2]).toBeLessThan(4.5);

  await write(page, ONE_ROW);
  await expect(page.getByText("your call was stopped")).toHaveCount(0);
  await button(page, "Measure").click();
  await expect(page.locator(".chart li.own")).toHaveText(
    [/^Try 1 score_optimal\(grille\)\s*earlier code$/, "Try 2 score_optimal(grille)"],
    SLOW,
  );
  expect((await counts("own")).slice(0, own.length)).toEqual(own);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, "Remove try 1").click();
  // On a side of 2: two lines run once, the outer loop's 3 times, the inner's 6, and its body 4.
  expect((await counts("own"))[0]).toBe(2 + 3 + 6 + 4);
});

const TREE = `class Noeud:
    def __init__(self, valeur, gauche=None):
        self.valeur, self.gauche = valeur, gauche

def somme(a):
    if a is None:
        return 0
    return a.valeur + somme(a.gauche)
`;

test("a film has the stack of calls and an object's attributes, and a method has a call", async ({
  page,
}) => {
  await openWorkshop(page, "cheese-class");
  await tab(page, "Step by step");
  await page.getByLabel("Choose a function").selectOption({ label: "ExisteFromage" });
  await expect(page.getByLabel("The call")).toHaveValue(
    "obj = GridLogic(rows, cols); obj.grid = grid; obj.ExisteFromage(i, j)",
  );
  await page.getByLabel("Choose a function").selectOption({ label: "compute_optimal_score_dp" });
  await record(page, modelOf("cheese-class"));
  await expect(told(page)).toContainText("Cells filled: 36 out of 36");

  await page.getByLabel("The call").fill("somme(Noeud(7, Noeud(5, Noeud(3))))");
  await record(page, TREE);
  await expect(page.locator(".board")).toHaveCount(0);
  await page.getByRole("slider").fill("3");
  await expect(page.locator(".call-stack li")).toHaveText([
    "somme(Noeud(5, …))",
    "somme(Noeud(7, …)) waits at line 8",
  ]);
  await expect(page.locator(".variables dl > div")).toHaveText([
    "a Noeud",
    "a.valeur 5",
    "a.gauche Noeud(valeur=3, gauche=None)",
  ]);
});

const SOLVER = `def resout(g):
    assert type(g) == list and type(g[0][0]) == str
    for chiffre in "01":
        g[0][0] = chiffre
        g[0][0] = ""
    g[0][1] = "1"
    return g[4]
`;

test("a checker's reads and a solver's digits show, and a grid is played with one's own checker", async ({
  page,
}) => {
  await openWorkshop(page, "binero");
  await paste(page, "....\n1.1.\n.0..\n..00");
  await record(page, SOLVER);
  expect(await board(page)).toEqual([". 1 . .", "1 . 1 .", ". 0 . .", ". . 0 0"]);
  await expect(told(page)).toContainText(/past the end.*written: 3. Taken back: 2/s);
  await expect(page.locator(".line-faulty")).toContainText("g[4]");

  await write(
    page,
    'def verifie_grille(g):\n    return all(c.count("0") == 2 for c in list(zip(*g))[:3])\n',
  );
  await button(page, "Play").first().click();
  await button(page, "Solution").click();
  await button(page, "Check with my function").click();
  await expect(told(page)).toContainText(/Won, says your function.*12 out of 16/s, SLOW);
  await expect(page.locator(".board td:last-child.unread")).toHaveCount(4);
  await button(page, "Play").first().click();
  await button(page, "g[0][3], 1").click();
  await button(page, "Check with my function").click();
  await expect(told(page)).toContainText("should return False", SLOW);
});
