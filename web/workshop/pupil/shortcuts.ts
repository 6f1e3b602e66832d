import { useLayoutEffect } from "preact/hooks";

/** F5 runs, as in Thonny, and Ctrl+Enter checks. */
export function useShortcuts(run: () => void, check: () => void): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const isCommand = event.ctrlKey || event.metaKey;
      const isRun = isCommand ? event.key === "Enter" && event.shiftKey : event.key === "F5";
      if (
        (isRun || (isCommand && event.key === "Enter")) &&
        !document.querySelector("dialog[open]")
      ) {
        event.preventDefault();
        (isRun ? run : check)();
      }
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
