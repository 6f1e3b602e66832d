// The sandboxed frame. Python starts once, and leaves an image of itself from before any pupil's
// code has run. Each later interpreter is a new worker with its own copy, in a fraction of the time.

import { unpack } from "../../shared/engine/packed";
import type { FromPython, Image, Kit, ToFrame, ToWorker } from "./messages";

let kit: Kit;
let script: Promise<Blob>;
let image: Promise<Image> | undefined;
const workers = new Map<number, Promise<Worker | undefined>>();

async function spawn(message: ToWorker): Promise<Worker> {
  // A worker can revoke its own address, so no two share one.
  const address = URL.createObjectURL(await script);
  const worker = new Worker(address);
  worker.postMessage(message, [message.port]);
  return worker;
}

/** The image comes before the worker takes a job, and nothing that it sends later is heard. */
function imageFrom(worker: Worker): Promise<Image> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Image | string>) => {
      worker.onmessage = null;
      return typeof data === "string" ? reject(data) : resolve(data);
    };
    worker.onerror = (event) => reject(event.message ?? "");
  });
}

async function start(port: MessagePort): Promise<Worker | undefined> {
  try {
    if (image) {
      return await spawn({ port, image: await image });
    }
    const first = spawn({ port, kit });
    image = first.then(imageFrom);
    await image;
    return await first;
  } catch (error) {
    parent.postMessage({ broken: String(error) } satisfies FromPython, "*");
    return undefined;
  }
}

self.onmessage = ({ source, data }: MessageEvent<ToFrame>) => {
  if (source !== parent) {
    return;
  }
  if ("kit" in data) {
    kit = data.kit;
    script = unpack(kit.script).then((bytes) => new Blob([bytes], { type: "text/javascript" }));
  } else if ("start" in data) {
    workers.set(data.start, start(data.port));
  } else {
    workers.get(data.end)?.then((worker) => worker?.terminate());
    workers.delete(data.end);
  }
};
