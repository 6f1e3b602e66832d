// One Python interpreter, for one job.

import type { PyodideAPI } from "pyodide";
import type { FromPython, Kit, ToWorker } from "./protocol";

const MEMORY_BYTES = 512 << 20;
const PAGE_BYTES = 65536;

/** What the harness and most pupils import, so that the snapshot already holds it. */
const WARM_UP = `import __future__, ast, copy, difflib, heapq, io, random, reprlib, tokenize, typing
list(tokenize.generate_tokens(io.StringIO("# a").readline))`;

/** Pyodide fetches these two files, and there is no network. */
function answerFetches(kit: Kit): void {
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(kit.wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(kit.library);
}

/** Makes runaway memory a `MemoryError` before the computer starts to swap. */
function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MEMORY_BYTES) {
      throw new RangeError("too much memory");
    }
    return grow.call(this, pages);
  };
}

async function load({ kit, loaderUrl, glueUrl, snapshot }: ToWorker): Promise<PyodideAPI> {
  answerFetches(kit);
  capMemory();
  const { loadPyodide }: typeof import("pyodide") = await import(loaderUrl);
  return loadPyodide({
    indexURL: "marelle://pyodide/",
    lockFileContents: kit.lock,
    createPyodideModule: (await import(glueUrl)).default,
    env: { PYTHONHASHSEED: "0" },
    stdout() {},
    stderr() {},
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  });
}

async function makeSnapshot(message: ToWorker): Promise<Uint8Array> {
  const python = await load(message);
  python.runPython(WARM_UP);
  python.runPython(`__name__ = "harness"\n${message.kit.harness}`);
  return python.makeMemorySnapshot();
}

async function serve(message: ToWorker, port: MessagePort): Promise<void> {
  const send = (reply: FromPython): void => port.postMessage(reply);
  try {
    const python = await load(message);
    port.onmessage = ({ data: job }: MessageEvent<string>) => {
      try {
        python.globals.get("serve")(job, send);
      } finally {
        // After a crash too: the engine tells from the output how far the job went.
        send({ finished: true });
      }
    };
    send({ ready: true });
  } catch (error) {
    send({ broken: String(error) });
  }
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if (data.port) {
    await serve(data, data.port);
  } else {
    postMessage(await makeSnapshot(data).catch(String));
  }
};
