import { writeFileSync } from "node:fs";
import { workshopUrl } from "../../scripts/paths.mjs";
import { sourceOf } from "../workshop/helpers.js";
import { expect, KEYS, test } from "./webkit.js";

const EDITOR = '[role=textbox][aria-label="Your Python code"]';
const LOG = "[role=log]";

const WINDOW = `from tkinter import *
root = Tk()
name, out = Entry(root), Label(root, text="ready")
greet = Button(root, text="Greet", command=lambda: out.config(text="hello " + name.get()))
for widget in name, greet, out:
    widget.pack()
root.mainloop()
`;

const TURTLE = `from turtle import *
speed(0)
dot(80, "red")
write("drawn")
done()
`;

/** Pastes over all that the editor holds. */
async function write(webkit, source) {
  await webkit.click(EDITOR);
  await webkit.type("a", KEYS.control);
  await webkit.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const options = { clipboardData, bubbles: true, cancelable: true };
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", options));
  }, source);
}

async function run(webkit, source) {
  await write(webkit, source);
  await webkit.press("Run");
}

/** Runs in the page: whether the turtle's canvas has a pixel of pure red. */
function showsRed() {
  const canvas = document.querySelector(".tk-window canvas");
  const pixels = canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  return new Uint32Array(pixels?.buffer ?? []).includes(0xff0000ff);
}

test("WebKit runs, checks, saves and marks in the workshop", async ({ webkit }, info) => {
  test.slow();
  const right = sourceOf("maze", "right");
  await webkit.visit(`${workshopUrl}#maze`);

  await test.step("input()", async () => {
    await run(webkit, 'print(6 * int(input("How many? ")))');
    await webkit.click(".prompt.asking textarea");
    await webkit.type(`7${KEYS.enter}`);
    await webkit.shows(LOG, /How many\? 7\s42/);
    await webkit.find(".prompt.idle");
  });

  await test.step("a tkinter window", async () => {
    await run(webkit, WINDOW);
    await webkit.click(".tk-window input");
    await webkit.type("Ada");
    await webkit.press("Greet");
    await webkit.shows(".tk-window", "hello Ada");
    await webkit.press("Close the window");
  });

  await test.step("turtle", async () => {
    await run(webkit, TURTLE);
    await webkit.eventually(showsRed).toBe(true);
    await webkit.press("Close the window");
  });

  await test.step("a check", async () => {
    await write(webkit, right);
    await webkit.press("Check");
    await webkit.shows("main", /every check passes/);
  });

  const [saved, faulty] = ["Ada.json", "Bob.py"].map((name) => info.outputPath(name));
  await test.step("the work file", async () => {
    await webkit.click("header .save-work");
    await webkit.click("dialog input");
    await webkit.type(`Ada${KEYS.enter}`);
    const { text } = await webkit.output("file");
    expect(text).toContain(JSON.stringify(right));
    writeFileSync(saved, text);
  });

  await test.step("a class", async () => {
    writeFileSync(faulty, "def plus_court_chemin(*_):\n    return []\n");
    await webkit.evaluate(() => location.assign("#maze/teacher"));
    await webkit.eventually((editor) => document.querySelector(editor), EDITOR).toBe(null);
    await webkit.upload([saved, faulty]);
    await webkit.find('tr[data-pupil="Ada"] [data-verdict=right]');
    await webkit.find('tr[data-pupil="Bob"] [data-verdict=wrong]');
  });
});
