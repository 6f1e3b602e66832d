import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { button } from "../../scripts/drive.mjs";
import { workshopFile } from "../../scripts/paths.mjs";
import { accessibilityFaults, expect, test } from "../helpers.js";
import { fileInput, openWorkshop, SLOW, upload, write } from "./helpers.js";

const FORM = `from tkinter import *
from tkinter import messagebox, simpledialog, filedialog
root = Tk(); root.title("<b>Form</b>")
name, level, out = StringVar(), StringVar(value="easy"), Label(root, text="ready")
def say(*things): out["text"] = " ".join(map(str, things))
def save():
    with open("scores.txt", "a") as file: file.write(name.get() + ";")
    say(open("scores.txt").read())
def ask(): say(messagebox.askyesno("Q", "Sure?"), simpledialog.askinteger("Q", "Age"))
Label(root, text="Name").grid(row=0, column=0)
field = Entry(root, textvariable=name, validate="key", validatecommand=(root.register(str.isalpha), "%S"))
field.grid(row=0, column=1)
field.bind("<Return>", lambda event: say("hello", name.get()))
OptionMenu(root, level, "easy", "hard", command=say).grid()
Scale(root, label="Speed", to=5, orient=HORIZONTAL, command=lambda value: say("speed", value)).grid()
for text, command in ("Save", save), ("Ask", ask), ("Bug", lambda: [][0]), ("Open", filedialog.askopenfilename):
    Button(root, text=text, command=command).grid()
Button(root, text="Early", command=say("ready")).grid()
canvas = Canvas(root, width=60, height=40, highlightthickness=0); canvas.grid(row=1, column=1, rowspan=2)
image = PhotoImage(file="red.gif").zoom(10)
canvas.create_image(0, 0, anchor=NW, image=image, tags="red")
canvas.tag_bind("red", "<1>", lambda event: (say("hit", event.x), canvas.focus_set()))
root.bind("<Left>", lambda event: say("left"))
out.grid(row=3, column=1)
root.mainloop()
print("after")
`;
const RED_GIF = Buffer.from("R0lGODlhAwACAIAAAP8AAAAAACwAAAAAAwACAAACAoRfADs=", "base64");

test.use({ hasTouch: true });

async function run(page, source) {
  await write(page, source);
  await page.keyboard.press("F5");
}

async function say(page, line) {
  await page.locator(".prompt.asking textarea").fill(line, SLOW);
  await page.keyboard.press("Enter");
}

/** Plays all of the form that needs no dialog. */
async function playForm(page) {
  const [window, log] = [page.locator(".tk-window").first(), page.getByRole("log")];
  await fileInput(page).setInputFiles(upload("red.gif", RED_GIF));
  await run(page, FORM);
  await expect(window).toContainText("<b>Form</b>", SLOW);
  await expect(log).toContainText(/say\(…\) is called at once.*line 18/s);
  await page.getByRole("textbox", { name: "Name", exact: true }).pressSequentially("Zo1é\n");
  await expect(window).toContainText("hello Zoé");
  await expect(page.getByRole("textbox", { name: "Name", exact: true })).toHaveValue("Zoé");
  await button(page, "Bug").tap();
  await expect(log).toContainText(/IndexError.*line 16/s);
  await button(page, "easy").click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(button(page, "hard")).toBeVisible();
  await page.getByRole("slider", { name: "Speed" }).press("ArrowRight");
  await expect(window).toContainText("speed 1");
  const canvas = page.getByRole("img", { name: "Drawing." });
  const colour = (element) => [...element.getContext("2d").getImageData(5, 5, 1, 1).data];
  expect(await canvas.evaluate(colour)).toEqual([255, 0, 0, 255]);
  await canvas.click({ position: { x: 12.5, y: 5 } });
  await expect(window).toContainText(/hit 1[12]/);
  await page.keyboard.press("ArrowLeft");
  await expect(window).toContainText("left");
  await button(window, "Save").press("Enter");
  await expect(window).toContainText("Zoé;");
  await button(window, "Open").click();
  await expect(log).toContainText(/lacks tk_getOpenFile.*not your mistake/s);
}

test("a window is played beside the code, and its files are there next time", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 1000 });
  await openWorkshop(page, "maze");
  const [window, log] = [page.locator(".tk-window").first(), page.getByRole("log")];
  await playForm(page);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, "Ask").click();
  await button(page.getByRole("alertdialog", { name: "Sure?" }), "No").click();
  await expect(page.getByRole("textbox", { name: "Age" })).toBeFocused();
  await page.keyboard.type("17\n");
  await expect(window).toContainText("False 17");
  await button(page, "Full screen").click();
  await button(page.locator(".console"), "Stop").click();
  await expect(log).toContainText("only a picture");

  await page.reload();
  await button(page, "Run").click();
  await button(window, "Save").click(SLOW);
  await expect(window).toContainText("Zoé;;");
  await button(page, "Close the window").click();
  await expect(log).toContainText(/after\nThe program has ended/);

  await run(page, "import uuid\na = uuid.uuid4()\nprint(a)\ninput()\nprint(a)");
  await say(page, "x");
  await expect(log).toHaveText(/^([\w-]{36})\nx\n\1\n/);
  for (const [source, words] of [
    ["import tkinter\ntkinter.Tk().mainloop", /nothing calls mainloop/],
    ["from tkinter import *\nx = Label().grid()\nx['text'] = 1", /x holds None.*line 3/s],
    ["from tkinter import *\nLabel().grid()\nLabel().pack()", /cannot be mixed.*line 3/s],
    ["import pygame", /PyGame cannot run here/],
    ["from turtle import *\nwrite(textinput('', 'Word'))\nwhile True: pass", /^$/],
  ]) {
    await run(page, source);
    await expect(log).toContainText(words, SLOW);
  }
  await page.getByRole("textbox", { name: "Word" }).pressSequentially("tortue\n", SLOW);
  await expect(page.getByRole("img", { name: "Drawing. tortue" })).toBeVisible();
  await expect(page.getByText("Still running")).toBeVisible(SLOW);
  await button(page, "Stop").click();
  await expect(log).toContainText(/Stopped.*line 3/s);
});

test("where Python cannot wait, mainloop and input() still work", async ({ page }, info) => {
  const older = readFileSync(workshopFile, "utf8").replace(/(?<=id="python">)[^<]*/, (packed) => {
    const script = gunzipSync(Buffer.from(packed, "base64"));
    const removal = "delete WebAssembly.Suspending; delete WebAssembly.promising;";
    return gzipSync(removal + script).toString("base64");
  });
  writeFileSync(info.outputPath("older.html"), older);
  await page.setViewportSize({ width: 1366, height: 1000 });
  await page.goto(`${pathToFileURL(info.outputPath("older.html"))}#maze`);
  const log = page.getByRole("log");
  await playForm(page);
  await button(page, "Ask").click();
  await expect(log).toContainText("This browser cannot make a window wait");
  await button(page, "No").click();
  await expect(page.getByRole("alertdialog")).toHaveCount(0);
  await button(page, "Close the window").click();
  await expect(log).toContainText(/after\nThe program has ended/);

  await run(page, "import random\na = random.random()\nprint(a)\nprint(input(), a)");
  await say(page, "x");
  await expect(log).toHaveText(/^([\d.]+)\nx\nx \1\n/, SLOW);
});
