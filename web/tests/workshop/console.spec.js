import { button } from "../../scripts/drive.mjs";
import { accessibilityFaults, expect, test } from "../helpers.js";
import { openWorkshop, SLOW, write } from "./helpers.js";

const GUESSING = `import random
secret = random.randrange(10**9)
print("secret", secret)

def double(x):
    return 2 * x

if __name__ == "__main__":
    while True:
        try:
            n = int(input("n? "))
            break
        except:
            print("again")
    print("<b>", double(n), secret)
`;

async function run(page, source) {
  await write(page, source);
  await page.keyboard.press("F5");
}

async function say(page, line, state = "idle") {
  await page.locator(`.prompt.${state} textarea`).fill(line, SLOW);
  await page.keyboard.press("Enter");
}

test("a program asks and prints, and the console then sees its names", async ({ page }) => {
  await openWorkshop(page, "maze");
  const log = page.getByRole("log");
  await run(page, GUESSING);
  await say(page, "x", "asking");
  await say(page, "21", "asking");
  await expect(log).toHaveText(
    /^secret (\d+)\nn\? x\nagain\nn\? 21\n<b> 42 \1\nThe program has ended/,
    SLOW,
  );

  await say(page, "for i in range(2):");
  await expect(page.locator(".prompt textarea")).toHaveValue("for i in range(2):\n    ");
  await page.keyboard.type("m = double(n + i)\n");
  await expect(page.locator(".prompt textarea")).toHaveValue(/\n {4}$/);
  await page.keyboard.press("Enter");
  await say(page, "while True: pass\n");
  await button(page, "Stop").click();
  await write(page, "def double(x):\n    return [x, x]\n");
  await say(page, "double(m)");
  await expect(log).toContainText("[44, 44]", SLOW);
  await page.keyboard.press("ArrowUp");
  await expect(page.locator(".prompt textarea")).toHaveValue("double(m)");
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("whatever goes wrong is explained, with its line", async ({ page }) => {
  await openWorkshop(page, "maze");
  const log = page.getByRole("log");
  await run(page, "def f():\n    return 'kept'\nprint('before')\nwhile f: pass\n");
  await expect(page.getByText("Still running")).toBeVisible(SLOW);
  await expect(log).toContainText("before");
  await write(page, "def f():\n    return 'kept'\nprint('before')\nwhile True: pass\n");
  await button(page, "Stop").click();
  await expect(log).toContainText(/before.*Stopped.*line \d/s);
  await say(page, "f()");
  await expect(log).toContainText("'kept'", SLOW);

  for (const [source, words, line] of [
    ["a = 1\nif a = 1:\n    pass", /write ==.*SyntaxError/s, "if a = 1:"],
    [
      "def f(t):\n    return t[1]\nf([0])",
      /past the end.*IndexError.*line 2, in f.*line 3/s,
      "return t[1]",
    ],
    ["a = 1\na = a\u00a0+ 1", /no-break.*SyntaxError/s, "+ 1"],
    ["while True:\n    print('x' * 999)", /after printing 100000 characters.*line 2/s, "print"],
    ["t = []\nwhile True:\n    t.append([1] * 9999)", /memory is full.*line [23]/s, /while|append/],
    ["import itertools\nall(itertools.repeat(1))", /took over 6 seconds.*line 2/s, "all("],
  ]) {
    await run(page, source);
    await expect(log).toContainText(words, SLOW);
    await expect(page.locator(".line-faulty")).toContainText(line);
  }
  await run(page, "false");
  await expect(log).toContainText("it is written False", SLOW);
  await button(page, "Français").click();
  await expect(log).toContainText(/cela s.écrit False.*NameError: name 'false'/s);
});
