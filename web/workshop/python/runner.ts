// Runs the harness's jobs, each in an interpreter that no other job has touched.

import { embeddedBytes, embeddedText } from "../embedded";
import { ask, setup } from "../engine";
import type { FromPython, Kit, ToFrame } from "./protocol";

/** The harness stops loops by itself. This is for what runs inside Python's own functions. */
const SILENCE_MS = 6_000;
const LIFETIME_MS = 60_000;
const STARTUP_MS = 180_000;

interface Run {
  output: string;
  out_of_time: boolean;
}

let frame: Promise<Window> | undefined;
let started = 0;

async function openFrame(): Promise<Window> {
  const element = document.createElement("iframe");
  element.hidden = true;
  element.sandbox.add("allow-scripts");
  element.srcdoc = JSON.parse(embeddedText("frame"));
  const loaded = new Promise((resolve) => element.addEventListener("load", resolve));
  document.body.append(element);
  const kit: Kit = {
    worker: embeddedText("worker"),
    harness: setup.harness,
    lock: embeddedText("lock"),
    loader: await embeddedBytes("loader"),
    glue: await embeddedBytes("glue"),
    wasm: await embeddedBytes("wasm"),
    library: await embeddedBytes("library"),
  };
  await loaded;
  const inside = element.contentWindow as Window;
  inside.postMessage({ kit } satisfies ToFrame, "*", [kit.wasm, kit.library]);
  return inside;
}

async function tellFrame(message: ToFrame, ports: MessagePort[] = []): Promise<void> {
  frame ??= openFrame();
  (await frame).postMessage(message, "*", ports);
}

class Interpreter {
  private readonly number = started++;
  private readonly port: MessagePort;
  private readonly ready: Promise<void>;

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.ready = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("timeout")), STARTUP_MS);
      port1.onmessage = ({ data }: MessageEvent<FromPython>) =>
        typeof data === "object" && "broken" in data ? reject(new Error(data.broken)) : resolve();
      tellFrame({ start: this.number, port: port2 }, [port2]).catch(reject);
    });
    // The failure is told when a job comes, not before.
    this.ready.catch(() => {});
  }

  /** Does the job, unless `signal` stops it. Either way this interpreter is then ended. */
  async run(job: string, signal: AbortSignal): Promise<Run> {
    const stopped = new Promise<never>((_, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
    });
    try {
      await Promise.race([this.ready, stopped]);
      return await Promise.race([this.converse(job), stopped]);
    } finally {
      this.port.close();
      tellFrame({ end: this.number });
    }
  }

  private converse(job: string): Promise<Run> {
    return new Promise((resolve) => {
      const lastMoment = performance.now() + LIFETIME_MS;
      let output = "";
      let watch = 0;
      const waitMore = (): void => {
        clearTimeout(watch);
        const delay = Math.min(SILENCE_MS, lastMoment - performance.now());
        watch = setTimeout(() => resolve({ output, out_of_time: true }), delay);
      };
      this.port.onmessage = ({ data }: MessageEvent<unknown>) => {
        const isLine = typeof data === "string" && output.length + data.length < setup.output_bytes;
        if (isLine && performance.now() < lastMoment) {
          output += `${data}\n`;
          waitMore();
        } else {
          resolve({ output, out_of_time: isLine });
        }
      };
      waitMore();
      this.port.postMessage(job);
    });
  }
}

let spare: Interpreter | undefined;

/** Starts an interpreter ahead of need. */
export function warmUp(): void {
  spare ??= new Interpreter();
}

/** Runs the jobs of a marking until its report is complete. Rejects if `signal` stops it. */
export async function mark(number: number, signal: AbortSignal): Promise<void> {
  for (let job = ask("job", { number }); job !== null; job = ask("job", { number })) {
    signal.throwIfAborted();
    const interpreter = spare ?? new Interpreter();
    spare = new Interpreter();
    const run = await interpreter.run(job, signal);
    if (!ask("take", { number, ...run })) {
      throw new Error(run.output);
    }
  }
}
