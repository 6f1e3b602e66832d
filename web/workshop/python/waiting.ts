// How a worker's Python waits for the page.

import type { PyCallable } from "pyodide/ffi";

/** True where the browser can suspend WebAssembly in the middle of a call. */
export const CAN_WAIT = "Suspending" in WebAssembly;

interface Inbox {
  add(line: string): void;
  /** The lines so far, once there is one or after `seconds`, which are negative for no limit. */
  receive(seconds: number): Promise<string>;
}

/** `tell` learns when each wait begins and ends. */
export function openInbox(tell: (isWaiting: boolean) => void): Inbox {
  const lines: string[] = [];
  let wake = (): void => {};
  // A timer takes 4 ms at least, and a message none.
  const turn = new MessageChannel();
  return {
    add(line) {
      lines.push(line);
      wake();
    },
    async receive(seconds) {
      let timer: number | undefined;
      tell(true);
      await new Promise<void>((resolve) => {
        wake = resolve;
        if (seconds >= 0.001 && lines.length === 0) {
          timer = setTimeout(resolve, Math.min(seconds, 3600) * 1000);
        } else if (seconds >= 0 || lines.length > 0) {
          turn.port1.onmessage = () => resolve();
          turn.port2.postMessage(null);
        }
      });
      clearTimeout(timer);
      tell(false);
      return lines.splice(0).join("\n");
    },
  };
}

/** Calls a `Step` of desk/start.py to its end. One that can wait by itself ends at its first call. */
export async function doSteps(step: PyCallable, inbox: Inbox): Promise<void> {
  let seconds: number | undefined = await (CAN_WAIT
    ? step.callPromising(undefined)
    : step(undefined));
  while (seconds !== undefined) {
    seconds = step(await inbox.receive(seconds));
  }
}
