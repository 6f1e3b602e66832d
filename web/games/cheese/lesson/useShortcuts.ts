import { chordOf, useKeys } from "../../../play/input/keys";
import { arrowOf } from "../../../shared/board/arrows";

/** Runs the action of a key, named as by `chordOf`, wherever the focus is. */
export function useShortcuts(actions: Record<string, () => void>): void {
  useKeys((event) => {
    // While a large table's frame has the focus, the arrows scroll it.
    const scrolling = arrowOf(event) && document.querySelector(".frame-scroll:focus");
    const action = scrolling ? undefined : actions[chordOf(event)];
    action?.();
    return action !== undefined;
  });
}
