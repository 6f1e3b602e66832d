// Checks the protocol's types against the real engine. It runs every samples.ts, writes what it saw
// as TypeScript, and compiles that against every protocol.ts. So it fails if:
// - a reply has a key, or a value, that its type has not, or lacks one that its type requires;
// - a key of a reply's type is in no reply;
// - a key of a request's type makes no difference to any reply, because the engine ignores it;
// - an operation has no sample.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import ts from "typescript";
import { course } from "../workshop/bundle/course.mjs";
import { buildFolder, sourceFiles, webFolder } from "./paths.mjs";

const folder = join(buildFolder, "protocol");
const require = createRequire(import.meta.url);
// The engine's loader is made for a browser, where it asks for its own address.
globalThis.self = { location: { href: "" } };

/** The samples of a file, and the engine that it names (`export const engine`), started. */
async function load(file, index) {
  const outfile = join(folder, `samples-${index}.cjs`);
  const source = `export * from ${JSON.stringify(file)}; export * from "./shared/engine/module";`;
  const name = readFileSync(file, "utf8").match(/^export const engine = "(\w+)"/m)?.[1] ?? "engine";
  await build({
    stdin: { contents: source, resolveDir: webFolder },
    alias: { "marelle-engine": join(buildFolder, `wasm/${name}.js`) },
    ...{ outfile, bundle: true, platform: "node" },
  });
  const { samples, startEngine } = require(outfile);
  return {
    name,
    samples,
    engine: await startEngine(readFileSync(join(buildFolder, `wasm/${name}.wasm`))),
  };
}

/** By operation: its replies, and the keys of its requests that mattered. */
const seen = {};
/** The keys of all replies together, since several operations share a type. */
const keys = {};

function askOf(engine) {
  return (op, request) => {
    const send = (fields) => engine(JSON.stringify({ op, lang: "en", ...fields }));
    const text = send(request);
    const reply = JSON.parse(text);
    if (reply.failure) {
      throw new Error(`${op} refused ${JSON.stringify(request)}: ${reply.failure.text}`);
    }
    seen[op] ??= { replies: [], heard: {} };
    seen[op].replies.push(reply);
    for (const key of Object.keys(reply)) {
      keys[key] = true;
    }
    for (const key of Object.keys(request)) {
      // Without the key, then with a value that no key takes.
      if ([undefined, [null]].some((value) => send({ ...request, [key]: value }) !== text)) {
        seen[op].heard[key] = true;
      }
    }
    return reply;
  };
}

/** What a Python program prints, for the operations that go through one. */
function python(program, input) {
  // The workshop's jobs do not bring the toolkit, since its own Python has it.
  const prelude = `import sys; sys.path.insert(0, ${JSON.stringify(folder)})\n`;
  return execFileSync("python3", ["-IB", "-c", prelude + program], {
    input,
    encoding: "utf8",
    cwd: folder,
  });
}

mkdirSync(folder, { recursive: true });
cpSync(join(webFolder, "../data/tk"), join(folder, "_tkinter"), { recursive: true });
let failure;
for (const [index, file] of sourceFiles(/\/samples\.ts$/).entries()) {
  const { name, samples, engine } = await load(file, index);
  if (name === "workshop") {
    askOf(engine)("shelve", { entries: course().entries });
  }
  samples(askOf(engine), python);
  failure = engine("{}");
}

const evidence = join(folder, "seen.ts");
writeFileSync(
  evidence,
  `import type { Failure, Operation, Reply, Request } from "${join(webFolder, "shared/engine/protocol")}";
type Keys<T> = Record<T extends unknown ? keyof T : never, true>;
type Seen<Op extends Operation> = { replies: Reply<Op>[]; heard: Keys<Request<Op>> };
const found = ${JSON.stringify(keys)} as const;
export const keys: Keys<Reply<Operation>> = found;
export const failure: Failure = ${failure};
export const seen: { [Op in Operation]: Seen<Op> } = ${JSON.stringify(seen, null, 1)};
`,
);
const { config } = ts.readConfigFile(join(webFolder, "tsconfig.json"), ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, webFolder);
const program = ts.createProgram([evidence, ...sourceFiles(/\/protocol\.ts$/)], options);
const faults = ts.getPreEmitDiagnostics(program, program.getSourceFile(evidence));
console.log(
  ts.formatDiagnostics(faults, ts.createCompilerHost(options)) ||
    `${Object.keys(seen).length} operations agree with their types`,
);
process.exitCode = faults.length > 0 ? 1 : 0;
