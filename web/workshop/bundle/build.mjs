// Folds the workshop, its marking engine and Pyodide into build/marelle-atelier.html.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { notices } from "../../scripts/notices.mjs";
import { buildFolder, webFolder, workshopFile } from "../../scripts/paths.mjs";
import { course } from "./course.mjs";
import { library, turtleNotice } from "./library.mjs";
import { packed } from "./packed.mjs";
import { suites } from "./suites.mjs";

const LIMIT_BYTES = 12_000_000;
const inWeb = (path) => join(webFolder, path);
const inPyodide = (name) => inWeb(`node_modules/pyodide/${name}`);
const allowed = (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

async function bundle(entry) {
  const result = await build({
    absWorkingDir: webFolder,
    entryPoints: [entry],
    outdir: "out",
    target: ["chrome109", "firefox115", "safari16.4"],
    alias: { "marelle-engine": join(buildFolder, "wasm/workshop.js") },
    loader: { ".woff2": "dataurl", ".py": "text" },
    // Pyodide only needs these under Node, and no file is ever looked for beside a script.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"marelle://pyodide/"' },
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
    `script-src ${scripts.map(allowed).join(" ")} 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
    ...more,
  ].join("; ");
}

/** Pyodide's npm package has no licence file, and holds Python and its libraries too. */
function pyodideNotice() {
  const { version } = JSON.parse(readFileSync(inPyodide("package.json"), "utf8"));
  const notice = readFileSync(inWeb("workshop/bundle/pyodide-notice.txt"), "utf8");
  // Python's licence asks for its text to go with each copy. Emscripten needs Python, which has it.
  const printLicence = "license.MAXLINES = 10**6; print(license)";
  const licence = execFileSync("python3", ["-c", printLicence], { encoding: "utf8" });
  return `${notice.replaceAll("VERSION", version)}\n${licence.trim()}\n\n* * *\n\n${turtleNotice()}`;
}

/** The keywords and the standard modules, which a pupil's file cannot be called. */
function pythonsNames() {
  const print = "import keyword, sys; print(*keyword.kwlist, *sorted(sys.stdlib_module_names))";
  return execFileSync("python3", ["-c", print], { encoding: "utf8" }).trim();
}

const page = await bundle("workshop/main.tsx");
// It leaves no trace in the document, of which a class's page and a browser's "Save as" are copies.
const pageScript = `document.currentScript.remove();(()=>{${page.script}})()`;
const boot = await bundle("workshop/boot.ts");
const frame = await bundle("workshop/python/frame.ts");
const python = await bundle("workshop/python/worker.ts");
const worker = await bundle("shared/engine/worker.ts");
const browserCheck = readFileSync(inWeb("workshop/bundle/browser-check.js"), "utf8");
const { info } = JSON.parse(readFileSync(inPyodide("pyodide-lock.json"), "utf8"));
const frameHtml = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy([frame.script])}"><script>${frame.script}</script>`;

// The large parts are packed in other processes, while this one runs Python.
const wasm = packed(readFileSync(inPyodide("pyodide.asm.wasm")));
const libraryFile = await library();
const packedLibrary = packed(readFileSync(libraryFile));
const prepared = await suites(libraryFile);
const parts = {
  notices: `${notices(page.inputs)}\n\n* * *\n\n${pyodideNotice()}`,
  frame: JSON.stringify(frameHtml).replaceAll("<", "\\u003c"),
  worker: worker.script,
  reserved: pythonsNames(),
  lock: JSON.stringify({ info, packages: {} }),
  engine: await packed(readFileSync(join(buildFolder, "wasm/workshop.wasm"))),
  script: await packed(pageScript),
  course: await packed(JSON.stringify(course())),
  ...prepared,
  // A class's page fills these two, and empties the course and the suites that it must not hold.
  class: "",
  scope: "",
  python: await packed(python.script),
  wasm: await wasm,
  library: await packedLibrary,
};
const fields = {
  policy: policy(
    [browserCheck, boot.script, pageScript, frame.script],
    "style-src 'unsafe-inline'",
    "font-src data:",
    "img-src data:",
    // For pupils' reports, which the browser's own PDF reader shows.
    "frame-src blob:",
    "object-src blob:",
  ),
  icon: readFileSync(inWeb("app/index.html"), "utf8").match(/<link rel="icon".*>/)[0],
  check: browserCheck,
  style: page.style,
  boot: boot.script,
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
