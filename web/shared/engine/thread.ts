import { unpackNow } from "./packed";
import type { WorkerMessage } from "./worker";

interface Waiting {
  resolve(reply: string): void;
  reject(reason: Error): void;
  onProgress(done: number): void;
}

/** The text of one of the parts that the build folded into the page. */
export function embedded(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

/** The bytes of a part that the build compressed. */
export function unpacked(id: string): Uint8Array {
  return unpackNow(embedded(id));
}

let workerUrl: string | undefined;

/** A worker that holds the engine. It starts when first needed, and again after being ended. */
export class EngineThread {
  private worker: Worker | undefined;
  private waiting: Waiting[] = [];

  constructor(private readonly wasm: Uint8Array) {}

  /** Sends a request, and gives its reply once those before it are answered. */
  send(request: string, onProgress: (done: number) => void): Promise<string> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      this.waiting.push({ resolve, reject, onProgress });
      this.worker.postMessage(request);
    });
  }

  /** Ends the worker, and rejects with `reason` whatever it had not answered. */
  end(reason: Error): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) {
      reject(reason);
    }
  }

  private start(): Worker {
    workerUrl ??= URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));
    const worker = new Worker(workerUrl);
    worker.onerror = (event) => this.end(new Error(event.message));
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if (worker !== this.worker) {
        return;
      }
      if ("progress" in data) {
        this.waiting[0]?.onProgress(data.progress);
      } else if ("reply" in data) {
        this.waiting.shift()?.resolve(data.reply);
      } else {
        this.end(new Error(data.crash));
      }
    };
    worker.postMessage(this.wasm);
    return worker;
  }
}
