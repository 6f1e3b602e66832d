// The page's two ways to ask the engine: `ask` for what is quick, `askLong` for what may not be.

import { settings } from "../storage/settings";
import { Store } from "../ui/store";
import type { Failure, Operations } from "./protocol";
import { EngineThread } from "./thread";

type Operation = keyof Operations;
export type Request<Op extends Operation> = Operations[Op]["request"];
export type Reply<Op extends Operation> = Operations[Op]["reply"];

/** The engine's refusal of a request. Its message is ready to be shown. */
export class Refusal extends Error {
  constructor(readonly failure: Failure["failure"]) {
    super(failure.text);
  }
}

/** The user stopped a long job, which calls for no message. */
export class Cancelled extends Error {}

const quick = new EngineThread();
const disposable = new EngineThread();
let longJobs = 0;

/** The long job under way: the share done, negative if the engine cannot tell. */
export const job = new Store<{ done: number } | null>(null);

async function send<Op extends Operation>(
  thread: EngineThread,
  op: Op,
  request: Request<Op>,
  onProgress?: (done: number) => void,
): Promise<Reply<Op>> {
  const whole = { op, lang: settings.value.language, ...request };
  const reply = (await thread.send(whole, onProgress)) as Reply<Op> | Failure;
  if ("failure" in reply) {
    throw new Refusal(reply.failure);
  }
  return reply;
}

/** Asks in the page's language. Rejects with a `Refusal` if the engine says no. */
export function ask<Op extends Operation>(op: Op, request: Request<Op>): Promise<Reply<Op>> {
  return send(quick, op, request);
}

/** Like `ask`, but the page shows progress and a Cancel button, which rejects with `Cancelled`. */
export async function askLong<Op extends Operation>(
  op: Op,
  request: Request<Op>,
): Promise<Reply<Op>> {
  longJobs += 1;
  job.set({ done: -1 });
  try {
    return await send(disposable, op, request, (done) => job.set({ done }));
  } finally {
    longJobs -= 1;
    if (longJobs === 0) {
      job.set(null);
    }
  }
}

export function cancelJob(): void {
  disposable.end(new Cancelled());
}

/** A fresh seed, as decimal digits. */
export function randomSeed(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}
