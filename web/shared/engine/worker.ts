// Runs the engine off the main thread. Its first message is the module, gzipped and in base64; each
// later one is a request in JSON, answered in order.

import { gunzipSync } from "fflate";
import createEngine, { type EngineModule } from "marelle-engine";

export type WorkerMessage = { progress: number } | { reply: unknown } | { crash: string };

const PROGRESS_EVERY_MS = 100;
let engine: Promise<EngineModule> | undefined;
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

async function load(base64: string): Promise<EngineModule> {
  const text = atob(base64);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return createEngine({ wasmBinary: gunzipSync(packed), onProgress });
}

function answer(module: EngineModule, request: string): unknown {
  const bytes = new TextEncoder().encode(request);
  // Making room may grow the memory, so HEAPU8 is read afterwards.
  const address = module._request_buffer(bytes.length);
  module.HEAPU8.set(bytes, address);
  return JSON.parse(module.UTF8ToString(module._answer_request()));
}

self.onmessage = async ({ data }: MessageEvent<string>) => {
  if (!engine) {
    engine = load(data);
    return;
  }
  try {
    send({ reply: answer(await engine, data) });
  } catch (error) {
    send({ crash: String(error) });
  }
};
