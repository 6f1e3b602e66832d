import { readFileSync } from "node:fs";
import { binero, button, fillBinero } from "../../scripts/drive.mjs";
import { pageFile } from "../../scripts/paths.mjs";
import { test as base, expect } from "../helpers.js";
import { host } from "../host.js";
import { release } from "./releases.js";

const WORKSHOP = "marelle-atelier.html";

/** Below the host's root, and with leave to keep every file for a day without asking again. */
const test = base.extend({
  site: async ({ page }, use) => {
    const headers = { "Cache-Control": "max-age=86400" };
    const site = await host(release(1), { folder: "/lyc%C3%A9e/nsi/", headers });
    await page.goto(site.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use(site);
    site.close();
  },
});

const expectRelease = (page, number) =>
  expect(page.locator("body")).toHaveAttribute("data-release", String(number));

/** The names of all that the worker keeps. */
function kept(page) {
  return page.evaluate(async () => {
    const requests = await (await caches.open("marelle.site.1")).keys();
    return requests.map(({ url }) => url.split("/").at(-1)).sort();
  });
}

/** Leaves the browser nothing but what the worker keeps. */
async function loseNetwork(page, site) {
  site.isReachable = false;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

/** Puts `files` on the host, and comes back as from another app until a new worker has taken over. */
async function publish(page, site, files) {
  const before = await page.evaluateHandle(() => navigator.serviceWorker.controller);
  site.files = files;
  const comeBack = (before) => {
    document.dispatchEvent(new Event("visibilitychange"));
    return navigator.serviceWorker.controller !== before;
  };
  await expect.poll(() => page.evaluate(comeBack, before)).toBe(true);
}

async function keepWorkshop(page, site) {
  await page.goto(site.address + WORKSHOP);
  await expect.poll(() => kept(page)).toContain(WORKSHOP);
}

test("the site can be installed, and its single files stay as they are", async ({ page, site }) => {
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Marelle", startUrl: site.address, scope: site.address });
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  const forIos = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  const measure = async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return `${image.width}x${image.height}`;
  };
  for (const { src, sizes } of [...icons, { src: forIos, sizes: "180x180" }]) {
    expect(await page.evaluate(measure, src)).toBe(sizes);
  }
  expect(icons.map(({ sizes, purpose }) => `${sizes} ${purpose}`)).toEqual(
    expect.arrayContaining(["192x192 any", "512x512 any", "512x512 maskable"]),
  );
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog")).toContainText("work here without a network");

  const single = site.files["marelle.html"].replace(' data-release="1"', "");
  expect(single === readFileSync(pageFile, "utf8")).toBe(true);
  expect(single.match(/Content-Security-Policy" content="(.*)"/)[1]).not.toContain("'self'");
});

test("without a network the games start, and the workshop once it was visited", async ({
  page,
  site,
}) => {
  site.files["1G3.html"] = "A class's page";
  await page.goto(`${site.address}1G3.html`);
  expect(await kept(page)).toEqual([
    "index.html",
    ...["180", "192", "512"].map((side) => `marelle-${side}.png`),
    "marelle.webmanifest",
  ]);
  expect(site.asked).not.toContain(WORKSHOP);

  await loseNetwork(page, site);
  for (const name of ["", "index.html?from=ent", "marelle.html"]) {
    await page.goto(`${site.address}${name}#binero/4/easy/1`);
    await expect(page.locator("main .cell")).toHaveCount(16);
  }
  await page.goto(site.address + WORKSHOP);
  await expect(page.getByRole("main")).toContainText("not on this device yet");
  await page.getByRole("link", { name: "Back to the games" }).click();
  await expect(page.locator(".home")).toBeVisible();

  site.isReachable = true;
  await keepWorkshop(page, site);
  expect(site.asked.filter((name) => name === WORKSHOP)).toHaveLength(1);
  await loseNetwork(page, site);
  await page.reload();
  await expect(page.getByRole("main")).toHaveText("The workshop");
  await expect(page.goto(`${site.address}1G3.html`)).rejects.toThrow("net::ERR");
});

base("a workshop that was visited before the games is kept too", async ({ page }) => {
  const site = await host(release(1), { headers: { "Cache-Control": "max-age=600" } });
  try {
    await page.goto(site.address + WORKSHOP);
    await page.goto(site.address);
    await expect.poll(() => kept(page)).toContain(WORKSHOP);
    expect(site.asked.filter((name) => name === WORKSHOP)).toHaveLength(1);
  } finally {
    site.close();
  }
});

test("a release that comes in mid-game waits for the start screen, and the game goes on", async ({
  page,
  site,
}) => {
  await keepWorkshop(page, site);
  await page.goto(`${site.address}#binero/6/easy/1`);
  await page.locator("main .cell").first().waitFor();
  await fillBinero(page, 2);
  await publish(page, site, release(2));
  await expect(page.locator(".notice")).toHaveCount(0);
  await fillBinero(page, 1);
  const rows = await binero(page);
  await expectRelease(page, 1);

  await loseNetwork(page, site);
  await button(page, "Start screen").click();
  await button(page.locator(".notice"), "Update").click();
  await expectRelease(page, 2);
  await page.goto(`${site.address}#binero`);
  await expect.poll(() => binero(page)).toEqual(rows);
  await page.goto(site.address + WORKSHOP);
  await expectRelease(page, 2);
});

test("a release that is half uploaded is not kept, and is taken once it is whole", async ({
  page,
  site,
}) => {
  await keepWorkshop(page, site);
  await page.goto(site.address);
  await page.locator(".home").waitFor();
  const whole = release(2);
  await publish(page, site, { ...whole, [WORKSHOP]: whole[WORKSHOP].slice(0, 30) });
  await loseNetwork(page, site);
  for (const name of [WORKSHOP, ""]) {
    await page.goto(site.address + name);
    await expectRelease(page, 1);
  }

  Object.assign(site, { files: whole, isReachable: true });
  await page.reload();
  await expectRelease(page, 2);
  const keptWorkshop = (name) => caches.match(name).then((copy) => copy.text());
  await expect.poll(() => page.evaluate(keptWorkshop, WORKSHOP)).toBe(whole[WORKSHOP]);
});

test("a site that was taken down gives its address back", async ({ page, site }) => {
  site.files = { "index.html": "<main>The teacher's own page</main>" };
  await page.reload();
  const countWorkers = async () => (await navigator.serviceWorker.getRegistrations()).length;
  await expect.poll(() => page.evaluate(countWorkers)).toBe(0);
  expect(await kept(page)).toEqual([]);
  await page.reload();
  await expect(page.getByRole("main")).toHaveText("The teacher's own page");
});
