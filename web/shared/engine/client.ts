// The two ways to ask the engine. `ask` answers at once, so a move is played and kept before the
// next key or a reload can come. `askLong` is for what may take long, and runs in a worker.

import { settings } from "../storage/settings";
import { Store } from "../ui/store";
import { type Engine, startEngine } from "./module";
import { type Failure, type Operation, Refusal, type Reply, type Request } from "./protocol";
import { EngineThread, unpacked } from "./thread";

/** The user stopped a long job, which calls for no message. */
export class Cancelled extends Error {}

let wasm: Uint8Array;
let engine: Engine;
let thread: EngineThread;
let longJobs = 0;

/** The long job under way: the share done, negative if the engine cannot tell. */
export const job = new Store<{ done: number } | null>(null);

/**
 * An engine that crashes is replaced by one that holds nothing, which `life` tells from the last.
 * Whoever left something in it gives it again once the new one is ready.
 */
export const engineState = new Store({ life: 0, isReady: true });

/** Must be awaited before any request. */
export async function loadEngine(): Promise<void> {
  wasm = unpacked("engine");
  thread = new EngineThread(wasm);
  engine = await startEngine(wasm);
}

/** Half of a surrogate pair is not text, and the engine would refuse the whole request. */
function wellFormed(_: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

function envelope(op: Operation, request: object): string {
  return JSON.stringify({ op, lang: settings.value.language, ...request }, wellFormed);
}

function opened<Op extends Operation>(text: string): Reply<Op> {
  const reply: Reply<Op> & Partial<Failure> = JSON.parse(text);
  if (reply.failure) {
    throw new Refusal(reply.failure);
  }
  return reply;
}

async function restart(): Promise<void> {
  const life = engineState.value.life + 1;
  engineState.set({ life, isReady: false });
  engine = await startEngine(wasm);
  engineState.set({ life, isReady: true });
}

/** Asks in the page's language. Throws a `Refusal` if the engine says no. */
export function ask<Op extends Operation>(op: Op, request: Request<Op>): Reply<Op> {
  try {
    return opened<Op>(engine(envelope(op, request)));
  } catch (error) {
    if (!(error instanceof Refusal) && engineState.value.isReady) {
      // An engine that has crashed cannot be trusted with another request.
      restart();
    }
    throw error;
  }
}

/** Like `ask`, but the page shows progress and a Cancel button, which rejects with `Cancelled`. */
export async function askLong<Op extends Operation>(
  op: Op,
  request: Request<Op>,
): Promise<Reply<Op>> {
  longJobs += 1;
  job.set({ done: -1 });
  try {
    return opened<Op>(await thread.send(envelope(op, request), (done) => job.set({ done })));
  } finally {
    longJobs -= 1;
    if (longJobs === 0) {
      job.set(null);
    }
  }
}

export function cancelJob(): void {
  thread.end(new Cancelled());
}

/** A fresh seed, as decimal digits. */
export function randomSeed(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}
