// Runs the engine off the main thread. Its first message is the module; each later one is a request
// in JSON, answered in order.

import { type Engine, startEngine } from "./module";

export type WorkerMessage = { progress: number } | { reply: string } | { crash: string };

const PROGRESS_EVERY_MS = 100;
let engine: Promise<Engine>;
let lastProgress = 0;

function send(message: WorkerMessage): void {
  postMessage(message);
}

function onProgress(progress: number): void {
  if (performance.now() - lastProgress > PROGRESS_EVERY_MS) {
    lastProgress = performance.now();
    send({ progress });
  }
}

self.onmessage = async ({ data }: MessageEvent<Uint8Array | string>) => {
  if (typeof data !== "string") {
    engine = startEngine(data, onProgress);
    return;
  }
  try {
    send({ reply: (await engine)(data) });
  } catch (error) {
    send({ crash: String(error) });
  }
};
