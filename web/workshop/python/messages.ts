// Pupils' code runs two walls away from the page: in a worker, which can be ended, inside a
// sandboxed frame, which has no origin and so no storage, and whose policy forbids the network.

/** The worker's script and Pyodide's files, each gzipped then in base64, and Pyodide's lock file. */
export interface Kit {
  script: string;
  wasm: string;
  library: string;
  lock: string;
}

/** Python as the first worker left it, before any job. */
export interface Image {
  module: WebAssembly.Module;
  library: ArrayBuffer;
  lock: string;
  snapshot?: Uint8Array;
}

/** To the frame: the kit once, then a port for each new interpreter, or the end of one. */
export type ToFrame = { kit: Kit } | { start: number; port: MessagePort } | { end: number };

/** To a worker. The first gets the kit, and sends the frame an `Image` for all the others. */
export type ToWorker = { port: MessagePort } & ({ kit: Kit } | { image: Image });

/**
 * `program` is Python that defines `serve(text, send_line)`. Only the first line of `text` reaches it.
 * Any others are machines, and `serve` then also gets the function that questions them.
 */
export interface Job {
  program: string;
  text: string;
  /** The job may wait for lines from the page, and is done by steps: see desk/start.py. */
  listens?: true;
}

/** On the port, to the worker. A text is a line for a job that `listens`. */
export type ToPython = Job | string | { renew: true };

/** On the port, to the page, which sends a job once it is `ready`. A text is a line of output. */
export type FromPython =
  | string
  | { begun: true }
  | { ready: true }
  | { waiting: boolean }
  | { ended: "finished" | "exited" | "overflowed" }
  | { broken: string };

/** Starts the lines that tell what a machine was asked. Python cannot send one. */
export const TRIES_MARK = "|";
