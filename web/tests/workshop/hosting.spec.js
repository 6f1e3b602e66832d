import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram } from "../../scripts/browser.mjs";
import { button } from "../../scripts/drive.mjs";
import { rootFolder, workshopFile, workshopUrl } from "../../scripts/paths.mjs";
import { faultsInTable, fileInput, SLOW, sourceOf, upload } from "./helpers.js";

function documentedPolicy() {
  const docs = readFileSync(join(rootFolder, "docs/workshop.md"), "utf8");
  return docs.match(/^Content-Security-Policy: ([^`]+)/m)[1].replace(/\s+/g, " ");
}

/** Serves the workshop with a policy of the host's own, and notes each request. */
async function host(policy) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, {
      "Content-Type": "text/html",
      "Access-Control-Allow-Origin": "*",
      ...(policy && { "Content-Security-Policy": policy }),
    });
    response.end(request.url === "/" ? readFileSync(workshopFile) : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { address: `http://127.0.0.1:${server.address().port}/`, requests, server };
}

test("on a host with no policy, code reaches neither the network, the storage nor the next pupil", async ({
  page,
}) => {
  const { address, requests, server } = await host();
  // A plain `import js` is refused, which would leave the browser's own guards untried.
  const js = 'import importlib\njs = importlib.import_module("js")';
  const attempt = (code) => `${js}\ndef plus_court_chemin(*_):\n    ${code}\n`;
  try {
    await page.goto(`${address}#maze/teacher`);
    await fileInput(page).setInputFiles([
      upload(
        "1.py",
        attempt(`r = js.XMLHttpRequest.new(); r.open("GET", "${address}x", False); r.send()`),
      ),
      upload("2.py", attempt(`js.indexedDB.open("marelle")`)),
      upload("3.py", attempt("bytearray(600 << 20)")),
      upload(
        "4.py",
        `import builtins\n${js}\nopen("/tmp/note", "w")\njs.note = builtins.note = 1\njs.URL.revokeObjectURL(js.location.href)\n`,
      ),
      upload(
        "5.py",
        `import builtins, os\n${js}
if not (os.path.exists("/tmp/note") or hasattr(js, "note") or hasattr(builtins, "note")
        or hasattr(js, "BroadcastChannel") or hasattr(js, "Worker")):
    exec(${JSON.stringify(sourceOf("maze", "right"))})`,
      ),
    ]);
    expect((await faultsInTable(page, 5))[5]).toBe("");
    for (const [pupil, cause] of [
      ["1", "NetworkError"],
      ["2", "SecurityError"],
      ["3", "too much memory"],
    ]) {
      await page.getByRole("link", { name: pupil, exact: true }).click();
      await expect(page.getByRole("main")).toContainText(cause);
      await page.goBack();
    }
    expect(requests).toEqual(["/"]);
  } finally {
    server.close();
  }
});

test("the documented policy is enough, and a stricter one or an old browser is told so", async ({
  page,
}) => {
  const enough = await host(documentedPolicy());
  const strict = await host(documentedPolicy().replace("worker-src blob:", "worker-src 'none'"));
  try {
    await page.goto(`${enough.address}#maze`);
    await button(page, "Check").click();
    await expect(page.locator("#side h2")).toContainText("0 right functions out of 1", SLOW);
    await page.goto(`${strict.address}#maze`);
    await expect(page.getByRole("alert").first()).toContainText("security policy may forbid");
    await page.addInitScript(() => delete WebAssembly.Tag);
    await page.goto(workshopUrl);
    await expect(page.getByText("It needs Chrome or Edge 112")).toBeVisible();
  } finally {
    enough.server.close();
    strict.server.close();
  }
});

test("Firefox runs, checks, keeps and clears code, from a disk and from a host", async () => {
  test.slow();
  const { address, requests, server } = await host(documentedPolicy());
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    // Puppeteer would let pages from a disk share their storage, which Firefox does not.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const press = (selector) => page.locator(selector).click();
    const shows = (selector, text) =>
      page.waitForFunction(
        (...[where, what]) => document.querySelector(where)?.textContent.includes(what),
        {},
        selector,
        text,
      );
    for (const place of [workshopUrl, address]) {
      await page.goto(`${place}#maze`);
      await press(".cm-content");
      await page.keyboard.type("print(6 * int(input()))#");
      await press(".code .button");
      await page.waitForSelector(".prompt.asking");
      await page.keyboard.type("7\n");
      await shows(".log", "42");
      await press(".code .primary");
      await page.waitForSelector("[data-verdict=missing]");
      await page.reload();
      await shows(".cm-content", "print(6");
      for (const control of [
        ".bar .tools .button:last-child",
        "dialog .danger",
        "dialog .row > .danger:first-child",
      ]) {
        await press(control);
      }
      await page.waitForFunction(
        () => !document.querySelector(".cm-content").textContent.includes("print(6"),
      );
      expect(await page.evaluate(() => localStorage.length)).toBe(0);
    }
    expect(new Set(requests)).toEqual(new Set(["/"]));
  } finally {
    await browser.close();
    server.close();
  }
});
