// Pupils' code runs two walls away from the page: in a worker, which can be ended, inside a
// sandboxed frame, which has no origin and so no storage, and whose policy forbids the network.

/** Pyodide's files, and our own two programs. */
export interface Kit {
  worker: string;
  harness: string;
  loader: ArrayBuffer;
  glue: ArrayBuffer;
  wasm: ArrayBuffer;
  library: ArrayBuffer;
  lock: string;
}

/** To the frame: the kit once, then a port for each new interpreter, or the end of one. */
export type ToFrame = { kit: Kit } | { start: number; port: MessagePort } | { end: number };

/** To a worker. Without a snapshot, it makes one and sends it back instead of taking a job. */
export interface ToWorker {
  kit: Kit;
  loaderUrl: string;
  glueUrl: string;
  snapshot?: Uint8Array;
  port?: MessagePort;
}

/** On the port, to the page, which sends the job once it is `ready`. A text is a line of output. */
export type FromPython = string | { ready: true } | { finished: true } | { broken: string };
