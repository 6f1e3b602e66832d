// The screen is in the address's fragment, so that reloading and going back work.

import { Store } from "./store";

export function partsOf(fragment: string): string[] {
  try {
    return decodeURIComponent(fragment).split("/");
  } catch {
    return [fragment];
  }
}

function parts(): string[] {
  return partsOf(location.hash.slice(1));
}

/** The fragment cut at its slashes; `[""]` on the start screen. */
export const route = new Store(parts());

addEventListener("hashchange", () => route.set(parts()));

/** Shows another screen. With `replace`, going back skips the present one. */
export function go(path: string, replace = false): void {
  if (location.hash.slice(1) !== path) {
    history[replace ? "replaceState" : "pushState"](null, "", `#${path}`);
    route.set(parts());
  }
}
