import { processorShare } from "./load";
import type { FromPython, Job, ToPython } from "./messages";
import { NoPython, started, tellFrame } from "./sandbox";

/** Our programs speak at least every few steps. This is for what runs inside Python's own functions. */
export const SILENCE_SECONDS = 6;
export const LIFETIME_SECONDS = 60;
/** Time is counted in ticks, so that a sleeping computer or a frozen tab costs nothing. */
const TICKS_A_SECOND = 4;
const TICKS_A_PROBE = 4;
const LULL_MS = 2000;
const RENEWAL_MS = 10_000;
const LONGEST_HEAD_START_MS = 250;
const MOST_OUTPUT = 8 << 20;

/** Only after `finished` can the interpreter take another job. */
export type Ending = "finished" | "exited" | "overflowed" | "silent" | "too_long" | "flooded";

let count = 0;
let onBegun = (): void => {};

/** One Python process, as it were: nothing that it does reaches another. */
export class Interpreter {
  /** When its job last waited or began to, by `performance.now()`. */
  restedAt = 0;
  isWaiting = false;
  private readonly number = count++;
  private readonly port: MessagePort;
  private readonly ready: Promise<void>;

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.ready = new Promise((resolve, reject) => {
      const follow = (state: boolean | NoPython): unknown =>
        state instanceof NoPython && reject(state);
      const unfollow = started.subscribe(follow);
      follow(started.value);
      port1.onmessage = ({ data }: MessageEvent<FromPython>) => {
        if (typeof data === "object" && "begun" in data) {
          onBegun();
          return;
        }
        unfollow();
        if (typeof data === "object" && "broken" in data) {
          reject(new NoPython(data.broken));
        } else {
          started.set(true);
          resolve();
        }
      };
      tellFrame({ start: this.number, port: port2 });
    });
    // The failure is told when a job comes, not before.
    this.ready.catch(() => {});
  }

  /**
   * Does a job, and gives `onLine` each line that it sends. Rejects if `signal` stops it. Unless the
   * job has `finished`, this interpreter is ended.
   */
  async run(job: Job, onLine: (line: string) => void, signal: AbortSignal): Promise<Ending> {
    const over = new AbortController();
    let ending: Ending | undefined;
    try {
      signal.throwIfAborted();
      const stopped = new Promise<never>((_, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });
      });
      await Promise.race([this.ready, stopped]);
      ending = await Promise.race([this.converse(job, onLine, over.signal), stopped]);
      return ending;
    } finally {
      over.abort();
      if (ending !== "finished") {
        this.end();
      }
    }
  }

  /** After a job that has finished, puts a new Python in the same worker. False if it could not. */
  renew(): Promise<boolean> {
    return new Promise((resolve) => {
      const late = setTimeout(() => resolve(false), RENEWAL_MS);
      this.port.onmessage = ({ data }: MessageEvent<FromPython>) => {
        clearTimeout(late);
        resolve(typeof data === "object" && data !== null && "ready" in data);
      };
      this.port.postMessage({ renew: true } satisfies ToPython);
    });
  }

  /** Sends a line to a job that `listens`. */
  say(line: string): void {
    this.port.postMessage(line);
  }

  end(): void {
    this.port.onmessage = null;
    this.port.close();
    tellFrame({ end: this.number });
  }

  private converse(job: Job, onLine: (line: string) => void, over: AbortSignal): Promise<Ending> {
    return new Promise((resolve) => {
      let [ticks, share, age, quiet, size] = [0, 1, 0, 0, 0];
      const watch = setInterval(() => {
        if (this.isWaiting) {
          return;
        }
        // A short job, or a short turn of a window's, is never held up by the probe.
        share = age > 1 && ++ticks % TICKS_A_PROBE === 0 ? processorShare() : share;
        age += share / TICKS_A_SECOND;
        quiet += share / TICKS_A_SECOND;
        if (quiet > SILENCE_SECONDS || age > LIFETIME_SECONDS) {
          resolve(quiet > SILENCE_SECONDS ? "silent" : "too_long");
        }
      }, 1000 / TICKS_A_SECOND);
      over.addEventListener("abort", () => clearInterval(watch));
      this.port.onmessage = ({ data }: MessageEvent<FromPython>) => {
        if (job.listens && typeof data === "object" && "waiting" in data) {
          // The limits hold between two waits.
          [age, quiet, size] = [0, 0, 0];
          [this.isWaiting, this.restedAt] = [data.waiting, performance.now()];
          return;
        }
        if (typeof data !== "string") {
          resolve(data && "ended" in data ? data.ended : "exited");
          return;
        }
        size += data.length + 1;
        quiet = 0;
        if (size > MOST_OUTPUT) {
          resolve("flooded");
        } else if (!over.aborted) {
          onLine(data);
        }
      };
      this.port.postMessage(job);
    });
  }
}

/** A supply of new interpreters, `ahead` of which are started before need. Each of several can use a core. */
export class Python {
  private readonly spares: Interpreter[] = [];
  private later: number | undefined;

  constructor(private readonly ahead = 1) {}

  warmUp(count = 1): void {
    while (this.spares.length < count) {
      this.spares.push(new Interpreter());
    }
  }

  /** An interpreter that no job has touched. The caller must end it. */
  take(): Interpreter {
    const interpreter = this.spares.shift() ?? new Interpreter();
    this.warmUp();
    // The others wait for a lull, so as not to slow the job itself.
    clearTimeout(this.later);
    this.later = setTimeout(() => this.warmUp(this.ahead), LULL_MS);
    return interpreter;
  }

  /** Does one job in an interpreter of its own. */
  async once(job: Job, onLine: (line: string) => void, signal: AbortSignal): Promise<Ending> {
    const interpreter = this.take();
    try {
      return await interpreter.run(job, onLine, signal);
    } finally {
      interpreter.end();
    }
  }

  /** Frees the memory of the spare interpreters. */
  rest(): void {
    clearTimeout(this.later);
    for (const spare of this.spares.splice(0)) {
      spare.end();
    }
  }
}

/** The supply for whatever does one thing at a time. */
export const python = new Python(2);

/**
 * Starts the first Python, and waits until its worker runs. Up to then the browser needs the page's
 * thread for it, so drawing the page first would leave the other cores idle.
 */
export function givePythonAHeadStart(): Promise<void> {
  python.warmUp();
  return new Promise((resolve) => {
    onBegun = resolve;
    setTimeout(resolve, LONGEST_HEAD_START_MS);
  });
}
