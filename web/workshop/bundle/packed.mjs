import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { kept } from "./kept.mjs";

// Its files are smaller than zlib's by some 4%, and unpack as fast.
const GZIP = ["libdeflate-gzip", "-12"];

async function gzip(content) {
  const [program, ...options] = GZIP;
  const run = promisify(execFile)(program, options, { encoding: "buffer", maxBuffer: 1 << 26 });
  run.child.stdin.end(content);
  return (await run).stdout;
}

/** `content` as shared/engine/packed.ts reads it. */
export async function packed(content) {
  return readFileSync(await kept([...GZIP, content], () => gzip(content)), "base64");
}
