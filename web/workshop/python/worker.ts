// One Python interpreter. Pyodide is bundled into this script, so that it loads nothing.

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { unpack } from "../../shared/engine/packed";
import { holdMachines } from "./machines";
import {
  type FromPython,
  type Image,
  type Kit,
  type ToPython,
  type ToWorker,
  TRIES_MARK,
} from "./messages";
import PRELOAD from "./preload.py";
import { CAN_WAIT, doSteps, openInbox } from "./waiting";

const MEMORY_BYTES = 512 << 20;
/** A Python that has grown past this is not left to the garbage collector: its worker ends. */
const RENEWABLE_BYTES = 64 << 20;
const PAGE_BYTES = 65536;
const BEAT_MS = 50;
const SIGALRM = 14;

let isRenewable = true;

/** Pyodide fetches two files, and there is no network. Its code is compiled once for all workers. */
function answerFetches({ module, library }: Image): void {
  globalThis.fetch = async (address) =>
    new Response(String(address).endsWith(".zip") ? library : "");
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
}

/** Makes runaway memory a `MemoryError` before the computer starts to swap. */
function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    isRenewable &&= this.buffer.byteLength + pages * PAGE_BYTES <= RENEWABLE_BYTES;
    if (this.buffer.byteLength + pages * PAGE_BYTES > MEMORY_BYTES) {
      throw new RangeError("too much memory");
    }
    return grow.call(this, pages);
  };
}

/**
 * Python polls this for a signal while it runs. A page on a disk can share no memory with a worker,
 * so the clock raises one instead. Unless a handler is set, nothing comes of it.
 */
function heartbeat(): Int32Array {
  let next = 0;
  const get = (): number => {
    if (performance.now() < next) {
      return 0;
    }
    next = performance.now() + BEAT_MS;
    return SIGALRM;
  };
  return Object.create(null, { 0: { get, set() {} } });
}

function load(image: Image): Promise<PyodideAPI> {
  answerFetches(image);
  return loadPyodide({
    indexURL: "marelle://pyodide/",
    lockFileContents: image.lock,
    createPyodideModule,
    env: { PYTHONHASHSEED: "0" },
    stdout() {},
    stderr() {},
    _makeSnapshot: !image.snapshot,
    _loadSnapshot: image.snapshot,
  });
}

/** Starts from nothing, and gives the frame the image that later workers start from. */
async function loadFirst(kit: Kit): Promise<PyodideAPI> {
  const [module, library] = await Promise.all([
    unpack(kit.wasm).then((bytes) => WebAssembly.compile(bytes)),
    unpack(kit.library),
  ]);
  const image = { module, library, lock: kit.lock };
  const python = await load(image);
  python.runPython(PRELOAD);
  const snapshot = python.makeMemorySnapshot();
  postMessage({ ...image, snapshot } satisfies Image, { transfer: [snapshot.buffer] });
  return python;
}

/** `image` is what the next Python starts from. The first worker has given its own away. */
function serve(first: PyodideAPI, port: MessagePort, image?: Image): void {
  let python = first;
  // Bound now, so that Python cannot get at the port by replacing the method.
  const send: (reply: FromPython) => void = port.postMessage.bind(port);
  const sendLine = (line: unknown): void => {
    if (typeof line === "string" && line !== "" && line[0] !== TRIES_MARK) {
      send(line);
    }
  };
  python.setInterruptBuffer(heartbeat());
  // All workers have the frame's origin, so with these two they could talk to each other.
  Reflect.deleteProperty(globalThis, "BroadcastChannel");
  Reflect.deleteProperty(globalThis, "Worker");
  const inbox = openInbox((waiting) => send({ waiting }));
  const renew = async (): Promise<FromPython> => {
    if (!image || !isRenewable) {
      return { broken: "" };
    }
    python = await load(image);
    python.setInterruptBuffer(heartbeat());
    return { ready: true };
  };
  port.onmessage = async ({ data }: MessageEvent<ToPython>) => {
    if (typeof data === "string") {
      inbox.add(data);
      return;
    }
    if ("renew" in data) {
      send(await renew().catch((error) => ({ broken: String(error) })));
      return;
    }
    try {
      const globals = python.toPy({ __name__: "workshop" });
      const [text, ...machines] = data.text.split("\n");
      const asking = machines.length > 0 ? [holdMachines(machines, send)] : [];
      const start = python.runPython(`${data.program}\nserve`, { globals });
      if (data.listens) {
        await doSteps(start(text, sendLine, CAN_WAIT ? inbox.receive : undefined), inbox);
      } else {
        start(text, sendLine, ...asking);
      }
      send({ ended: "finished" });
    } catch (error) {
      // The output tells how far the job went. Firefox has a name of its own for a full stack.
      const isOverflow = error instanceof RangeError || String(error).startsWith("InternalError");
      send({ ended: isOverflow ? "overflowed" : "exited" });
    }
  };
  send({ ready: true });
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    capMemory();
    if ("kit" in data) {
      data.port.postMessage({ begun: true } satisfies FromPython);
      serve(await loadFirst(data.kit), data.port);
    } else {
      serve(await load(data.image), data.port, data.image);
    }
  } catch (error) {
    postMessage(String(error));
    data.port.postMessage({ broken: String(error) } satisfies FromPython);
  }
};
