// Makes the hosted site from the two built pages: node site/build.mjs FOLDER

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { pageFile, webFolder, workshopFile } from "../scripts/paths.mjs";

const WORKER = "marelle-worker.js";
const MANIFEST = "marelle.webmanifest";
const [GAMES, WORKSHOP] = [pageFile, workshopFile].map((file) => basename(file));
/** In pixels. The first is for iOS, which takes it from the page and not from the manifest. */
const ICON_SIDES = [180, 192, 512];
const iconName = (side) => `marelle-${side}.png`;

/** The colour of the paper, in the light theme and in the dark one. */
function papers() {
  const tokens = readFileSync(join(webFolder, "shared/styles/tokens.css"), "utf8");
  const [light, dark] = tokens.match(/(?<=--paper: )#\w+/g);
  return { light, dark };
}

/** The drawing of the page's tab, on paper. It stays within the circle that a launcher may cut. */
function icon(games, side) {
  const drawing = decodeURIComponent(games.match(/rel="icon" href="[^,]*,([^"]*)"/)[1]);
  const input = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -9 50 50">
    <g transform="rotate(10 16 16)">${drawing.replace("<svg", '<svg width="32" height="32"')}</g>
  </svg>`;
  const options = [`--width=${side}`, `--height=${side}`, `--background-color=${papers().light}`];
  return execFileSync("rsvg-convert", options, { input });
}

/** Its addresses are relative, and it has no `id`, so each folder that holds the site is an app. */
function manifest() {
  return JSON.stringify({
    name: "Marelle",
    short_name: "Marelle",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: papers().light,
    theme_color: papers().light,
    icons: ICON_SIDES.slice(1).flatMap((side) =>
      ["any", "maskable"].map((purpose) => ({
        src: iconName(side),
        sizes: `${side}x${side}`,
        type: "image/png",
        purpose,
      })),
    ),
  });
}

function replaced(text, before, after) {
  if (!text.includes(before)) {
    throw new Error(`${GAMES} no longer holds “${before}”, which the site changes.`);
  }
  return text.replace(before, after);
}

/** The games' page, allowed to ask its host for the manifest, the icons and the worker alone. */
function installable(games) {
  const head = [
    `<link rel="manifest" href="${MANIFEST}" crossorigin="use-credentials">`,
    `<link rel="apple-touch-icon" href="${iconName(ICON_SIDES[0])}">`,
    '<meta name="apple-mobile-web-app-title" content="Marelle">',
    `<meta name="marelle-worker" content="${WORKER}">`,
    ...Object.entries(papers()).map(
      ([scheme, paper]) =>
        `<meta name="theme-color" media="(prefers-color-scheme: ${scheme})" content="${paper}">`,
    ),
  ];
  return [
    ["worker-src blob:", "manifest-src 'self'; worker-src 'self' blob:"],
    ["img-src data:", "img-src 'self' data:"],
    ["<title>", `${head.join("\n    ")}\n    <title>`],
  ].reduce((html, [before, after]) => replaced(html, before, after), games);
}

function worker(kept) {
  const aliases = {
    "index.html": ["", GAMES],
    // Some hosts send a page's address on to the same without its ending.
    [WORKSHOP]: [basename(WORKSHOP, ".html")],
  };
  const files = Object.entries(kept).map(([name, content]) => ({
    name,
    aliases: aliases[name] ?? [],
    digest: createHash("sha256").update(content).digest("base64"),
    onDemand: name === WORKSHOP,
  }));
  return buildSync({
    entryPoints: [join(webFolder, "site/worker.ts")],
    define: { FILES: JSON.stringify(files) },
    loader: { ".html": "text" },
    target: ["chrome109", "firefox115", "safari16"],
    bundle: true,
    minify: true,
    write: false,
  }).outputFiles[0].text;
}

/** The site's files by name, from the text of the two pages. These stay in it as they are. */
export function siteOf(games, workshop) {
  const kept = {
    "index.html": installable(games),
    [MANIFEST]: manifest(),
    ...Object.fromEntries(ICON_SIDES.map((side) => [iconName(side), icon(games, side)])),
    [WORKSHOP]: workshop,
  };
  return { ...kept, [GAMES]: games, [WORKER]: worker(kept) };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = process.argv[2];
  const pages = [pageFile, workshopFile].map((file) => readFileSync(file, "utf8"));
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(siteOf(...pages))) {
    writeFileSync(join(folder, name), content);
  }
}
