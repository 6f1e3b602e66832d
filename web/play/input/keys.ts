import { useLayoutEffect, useRef } from "preact/hooks";
import { arrowOf } from "../../shared/board/arrows";
import { settings } from "../../shared/storage/settings";
import type { Session } from "../desk/session";

/** The key's name in lower case, after `ctrl+` and `shift+` if Control or Command is down. */
export function chordOf(event: KeyboardEvent): string {
  const key = event.key.toLowerCase();
  return event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}${key}` : key;
}

export const HISTORY_KEYS: Record<string, "undo" | "redo"> = {
  "ctrl+z": "undo",
  "ctrl+y": "redo",
  "ctrl+shift+z": "redo",
};

/** True if what is typed or pasted belongs to a field or a dialog. */
export function isForAForm(event: Event): boolean {
  // A slider or a choice keeps the focus after a click, but has no use for most keys.
  const arrow = event instanceof KeyboardEvent && arrowOf(event);
  const fields = `textarea, select, input${arrow ? "" : ":not([type=range], [type=radio])"}`;
  const inField = event.target instanceof Element && event.target.matches(fields);
  return inField || document.querySelector("dialog[open]") !== null;
}

/** Hears the keys wherever the focus is on the screen. `handle` returns true for those it uses. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const onBoard = event.target instanceof Element && event.target.matches(".cell");
      const silenced = chordOf(event).length === 1 && !settings.value.letter_keys && !onBoard;
      if (!event.altKey && !silenced && !isForAForm(event) && latest.current(event)) {
        event.preventDefault();
      }
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** Plays the line that `lines` gives for a key, named as by `chordOf`. Only undo and redo repeat. */
export function useLineKeys(session: Session, lines: Record<string, string>): void {
  useKeys((event) => {
    const line = lines[chordOf(event)];
    if (line && (!event.repeat || line === "undo" || line === "redo")) {
      session.move(line);
    }
    return line !== undefined;
  });
}
