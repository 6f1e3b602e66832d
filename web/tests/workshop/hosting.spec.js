import { expect, test } from "@playwright/test";
import { button } from "../../scripts/drive.mjs";
import { workshopUrl } from "../../scripts/paths.mjs";
import { faultsInTable, fileInput, SLOW, sourceOf, upload } from "./helpers.js";
import { documentedPolicy, hostWorkshop } from "./hosting.js";

test("on a host with no policy, code reaches neither the network, the storage nor the next pupil", async ({
  page,
}) => {
  const { address, asked, close } = await hostWorkshop();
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
    expect(asked).toEqual(["index.html"]);
  } finally {
    close();
  }
});

test("the documented policy is enough, and a stricter one or an old browser is told so", async ({
  page,
}) => {
  const enough = await hostWorkshop(documentedPolicy());
  const strict = await hostWorkshop(
    documentedPolicy().replace("worker-src blob:", "worker-src 'none'"),
  );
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
    enough.close();
    strict.close();
  }
});
