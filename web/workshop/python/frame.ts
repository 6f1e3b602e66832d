// The sandboxed frame. It starts Python once and keeps a snapshot of its memory from before any
// pupil's code has run. Each job gets a new worker with its own copy, in a fraction of the time.

import type { FromPython, Kit, ToFrame, ToWorker } from "./protocol";

interface Prepared {
  workerUrl: string;
  message: ToWorker;
}

let prepared: Promise<Prepared>;
const workers = new Map<number, Promise<Worker | undefined>>();

function scriptUrl(script: BlobPart): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(new Blob([script], { type: "text/javascript" }));
  });
}

async function prepare(kit: Kit): Promise<Prepared> {
  const workerUrl = await scriptUrl(kit.worker);
  const message = {
    kit,
    loaderUrl: await scriptUrl(kit.loader),
    glueUrl: await scriptUrl(kit.glue),
  };
  const first = new Worker(workerUrl, { type: "module" });
  const snapshot = await new Promise<Uint8Array>((resolve, reject) => {
    first.onmessage = ({ data }) => (data instanceof Uint8Array ? resolve(data) : reject(data));
    first.onerror = (event) => reject(event.message);
    first.postMessage(message);
  }).finally(() => first.terminate());
  return { workerUrl, message: { ...message, snapshot } };
}

async function start(port: MessagePort): Promise<Worker | undefined> {
  try {
    const { workerUrl, message } = await prepared;
    const worker = new Worker(workerUrl, { type: "module" });
    worker.postMessage({ ...message, port } satisfies ToWorker, [port]);
    return worker;
  } catch (error) {
    port.postMessage({ broken: String(error) } satisfies FromPython);
    return undefined;
  }
}

self.onmessage = ({ source, data }: MessageEvent<ToFrame>) => {
  if (source !== parent) {
    return;
  }
  if ("kit" in data) {
    prepared = prepare(data.kit);
  } else if ("start" in data) {
    workers.set(data.start, start(data.port));
  } else {
    workers.get(data.end)?.then((worker) => worker?.terminate());
    workers.delete(data.end);
  }
};
