// The page's side of the frame that holds every interpreter.

import { embedded } from "../../shared/engine/thread";
import { Store } from "../../shared/ui/store";
import type { FromPython, ToFrame } from "./messages";

/** Python could not start. Its message is the browser's, and is empty if a policy forbade it. */
export class NoPython extends Error {}

/** True once a first interpreter is ready. */
export const started = new Store<boolean | NoPython>(false);

let frame: Promise<Window | null> | undefined;

function openFrame(): Promise<Window | null> {
  const element = document.createElement("iframe");
  element.hidden = true;
  element.sandbox.add("allow-scripts");
  element.srcdoc = JSON.parse(embedded("frame"));
  addEventListener("message", ({ source, data }: MessageEvent<FromPython>) => {
    if (source === element.contentWindow && typeof data === "object" && "broken" in data) {
      started.set(new NoPython(data.broken));
    }
  });
  return new Promise((resolve) => {
    element.onload = () => {
      const kit = {
        script: embedded("python"),
        wasm: embedded("wasm"),
        library: embedded("library"),
        lock: embedded("lock"),
      };
      element.contentWindow?.postMessage({ kit } satisfies ToFrame, "*");
      resolve(element.contentWindow);
    };
    document.body.append(element);
  });
}

export async function tellFrame(message: ToFrame): Promise<void> {
  frame ??= openFrame();
  (await frame)?.postMessage(message, "*", "port" in message ? [message.port] : []);
}
