// Folds the workshop, its marking engine and Pyodide into build/marelle-atelier.html.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { notices } from "../scripts/notices.mjs";
import { buildFolder, webFolder } from "../scripts/paths.mjs";

const LIMIT_BYTES = 12_000_000;
const workshopFile = join(buildFolder, "marelle-atelier.html");
const inWeb = (path) => join(webFolder, path);
const inPyodide = (name) => inWeb(`node_modules/pyodide/${name}`);
const packed = (path) => gzipSync(readFileSync(path), { level: 9 }).toString("base64");
const allowed = (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

async function bundle(entry, format) {
  const result = await build({
    absWorkingDir: webFolder,
    entryPoints: [`workshop/${entry}`],
    outdir: "out",
    format,
    target: "es2022",
    alias: { "marelle-workshop": join(buildFolder, "wasm/workshop.js") },
    loader: { ".woff2": "dataurl" },
    legalComments: "none",
    ...{ bundle: true, minify: true, metafile: true, write: false },
  });
  const [script, style] = [".js", ".css"].map(
    (ending) => result.outputFiles.find(({ path }) => path.endsWith(ending))?.text,
  );
  return { script, style, inputs: Object.keys(result.metafile.inputs) };
}

/** The frame and its workers inherit the page's policy, so the page must allow what they need. */
function policy(scripts, ...more) {
  return [
    "default-src 'none'",
    "connect-src 'none'",
    `script-src ${scripts.map(allowed).join(" ")} data: 'wasm-unsafe-eval'`,
    "worker-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    ...more,
  ].join("; ");
}

/** Pyodide's npm package has no licence file, and holds Python and its libraries too. */
function pyodideNotice() {
  const { version } = JSON.parse(readFileSync(inPyodide("package.json"), "utf8"));
  const notice = readFileSync(inWeb("workshop/pyodide-notice.txt"), "utf8");
  // Python's licence asks for its text to go with each copy. Emscripten needs Python, which has it.
  const printLicence = "license.MAXLINES = 10**6; print(license)";
  const licence = execFileSync("python3", ["-c", printLicence], { encoding: "utf8" });
  return `${notice.replaceAll("VERSION", version)}\n${licence.trim()}`;
}

const page = await bundle("main.tsx", "iife");
const frame = await bundle("python/frame.ts", "iife");
const worker = await bundle("python/worker.ts", "esm");
const { info } = JSON.parse(readFileSync(inPyodide("pyodide-lock.json"), "utf8"));
const frameHtml = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy([frame.script])}"><script>${frame.script}</script>`;

const parts = {
  notices: `${notices(page.inputs)}\n\n* * *\n\n${pyodideNotice()}`,
  frame: JSON.stringify(frameHtml).replaceAll("<", "\\u003c"),
  worker: worker.script,
  lock: JSON.stringify({ info, packages: {} }),
  engine: packed(join(buildFolder, "wasm/workshop.wasm")),
  loader: packed(inPyodide("pyodide.mjs")),
  glue: packed(inPyodide("pyodide.asm.mjs")),
  wasm: packed(inPyodide("pyodide.asm.wasm")),
  library: packed(inPyodide("python_stdlib.zip")),
};
const fields = {
  policy: policy(
    [page.script, frame.script],
    "style-src 'unsafe-inline'",
    "font-src data:",
    "img-src data:",
  ),
  icon: readFileSync(inWeb("app/index.html"), "utf8").match(/<link rel="icon".*>/)[0],
  style: page.style,
  script: page.script,
  parts: Object.entries(parts)
    .map(([id, text]) => `<script type="text/plain" id="${id}">${text}</script>`)
    .join("\n"),
};
const html = readFileSync(inWeb("workshop/index.html"), "utf8").replace(
  /\{\{(\w+)\}\}/g,
  (_, name) => fields[name],
);
const size = Buffer.byteLength(html);
if (size > LIMIT_BYTES) {
  throw new Error(`The workshop would take ${size} bytes, past its limit of ${LIMIT_BYTES}.`);
}
writeFileSync(workshopFile, html);
console.log(`${workshopFile}: ${size} bytes of ${LIMIT_BYTES} allowed`);
