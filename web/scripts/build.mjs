// Folds the page, its typeface and the WebAssembly engine into build/marelle.html.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { notices } from "./notices.mjs";
import { buildFolder, pageFile, webFolder } from "./paths.mjs";

const LIMIT_BYTES = 1_500_000;
const glueFile = join(buildFolder, "wasm/engine.js");
const wasmFile = join(buildFolder, "wasm/engine.wasm");

function stop(reason) {
  console.error(reason);
  process.exit(1);
}

async function bundle(entry) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: webFolder,
    entryPoints: [entry],
    outdir: "out",
    write: false,
    bundle: true,
    minify: true,
    metafile: true,
    legalComments: "none",
    target: ["chrome109", "firefox115", "safari16"],
    alias: { "marelle-engine": glueFile },
    loader: { ".woff2": "dataurl" },
  });
  const textOf = (ending) => outputFiles.find((file) => file.path.endsWith(ending))?.text;
  return { script: textOf(".js"), style: textOf(".css"), inputs: Object.keys(metafile.inputs) };
}

/** Allows the page's own script and workers, and no request to any network. */
function policy(script) {
  const hash = createHash("sha256").update(script).digest("base64");
  return [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "font-src data:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

if (!existsSync(wasmFile)) {
  stop(`${wasmFile} is missing: run \`make page\`, which builds the engine first.`);
}
const page = await bundle("app/main.tsx");
const worker = await bundle("shared/engine/worker.ts");
const parts = {
  policy: policy(page.script),
  style: page.style,
  script: page.script,
  worker: worker.script,
  engine: gzipSync(readFileSync(wasmFile), { level: 9 }).toString("base64"),
  notices: notices([...page.inputs, ...worker.inputs]),
};
const template = readFileSync(join(webFolder, "app/index.html"), "utf8");
const html = template.replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
const size = Buffer.byteLength(html);
if (size > LIMIT_BYTES) {
  stop(`The page would take ${size} bytes, past its limit of ${LIMIT_BYTES}.`);
}
writeFileSync(pageFile, html);
console.log(`${pageFile}: ${size} bytes of ${LIMIT_BYTES} allowed`);
