import { useLayoutEffect } from "preact/hooks";

/** These have a use of their own for the arrow keys. */
const SELF_DRIVEN = "input, select, textarea, dialog, .frame-scroll[tabindex]:focus-visible";

/** Runs the action of a key, named as in `KeyboardEvent.key`, wherever the focus is. */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action = actions[event.key];
      const taken = event.target instanceof Element && event.target.closest(SELF_DRIVEN);
      if (action && !taken && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        action();
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
