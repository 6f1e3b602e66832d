// The workshop's engine, under Node.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { course } from "../workshop/bundle/course.mjs";
import { buildFolder, webFolder } from "./paths.mjs";

/** An engine that holds the built-in exercises. It answers a request in JSON with a reply in JSON. */
export async function workshopEngine() {
  const { outputFiles } = await build({
    entryPoints: [join(webFolder, "shared/engine/module.ts")],
    alias: { "marelle-engine": join(buildFolder, "wasm/workshop.js") },
    ...{ bundle: true, write: false, platform: "node", format: "iife", globalName: "bundled" },
  });
  // The engine's loader is made for a browser, where it asks for its own address.
  const { startEngine } = new Function("self", "require", `${outputFiles[0].text}; return bundled`)(
    { location: { href: "" } },
    createRequire(import.meta.url),
  );
  const engine = await startEngine(readFileSync(join(buildFolder, "wasm/workshop.wasm")));
  engine(JSON.stringify({ op: "shelve", entries: course().entries }));
  return engine;
}

/** Asks `engine` in English, and throws if it refuses. */
export function askOf(engine) {
  return (op, request) => {
    const reply = JSON.parse(engine(JSON.stringify({ op, lang: "en", ...request })));
    if (reply.failure) {
      throw new Error(`${op}: ${JSON.stringify(reply.failure)}`);
    }
    return reply;
  };
}
