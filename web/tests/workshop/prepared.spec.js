// The suites that the build prepares, against those that the page's own Python makes.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { workshopFile } from "../../scripts/paths.mjs";
import { expect, test } from "../helpers.js";
import { editor, SLOW } from "./helpers.js";

const EXERCISES = (process.env.PREPARED ?? "binero").split(" ");

/** Runs in the page. Notes the tasks that go to Python, and the output that goes to the engine. */
function watchEngine() {
  const { encode } = TextEncoder.prototype;
  window.seen = { jobs: [], outputs: [] };
  TextEncoder.prototype.encode = function (text) {
    if (text.startsWith('{"op":"take"')) {
      window.seen.outputs.push(JSON.parse(text).output);
    }
    return encode.call(this, text);
  };
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (job) {
    window.seen.jobs.push(job?.text?.match(/^\{"task":"(\w+)"/)?.[1]);
    postMessage.call(this, job);
  };
}

/** What the engine is given when each exercise opens, and how often Python had to prepare one. */
async function preparations(page, file) {
  await page.goto(pathToFileURL(file).href);
  for (const [rank, name] of EXERCISES.entries()) {
    await page.evaluate((to) => location.assign(`#${to}`), name);
    await expect(editor(page)).toBeVisible(SLOW);
    await page.waitForFunction((count) => window.seen.outputs.length > count, rank, SLOW);
  }
  const { jobs, outputs } = await page.evaluate(() => window.seen);
  return { outputs, made: jobs.filter((task) => task === "prepare").length };
}

test("a prepared suite is what Python would make, and only serves the files that it was made from", async ({
  page,
}, info) => {
  await page.addInitScript(watchEngine);
  const built = await preparations(page, workshopFile);
  expect(built.made).toBe(0);

  const ofOtherFiles = info.outputPath("other.html");
  const html = readFileSync(workshopFile, "utf8");
  writeFileSync(
    ofOtherFiles,
    html.replace(/(id="suite-[\w-]+">)\d+/g, (_, opening) => `${opening}0`),
  );
  const fresh = await preparations(page, ofOtherFiles);
  expect(fresh.made).toBe(EXERCISES.length);
  const differing = EXERCISES.filter((_, rank) => fresh.outputs[rank] !== built.outputs[rank]);
  expect(differing).toEqual([]);
});
