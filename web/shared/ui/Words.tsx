import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./Button";
import { useBeyond } from "./beyond";

interface Props {
  class: string;
  label?: string;
  children: ComponentChildren;
}

/** Changing text in a box of fixed size. It is announced, and shows when there is more to scroll to. */
export function Words({ class: kind, label, children }: Props): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const beyond = useBeyond(box);
  const shown = useRef<string | null>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    // Scrolling makes the browser lay the whole page out at once, so it is done only if needed.
    if (element.textContent !== shown.current && beyond.includes("top")) {
      element.scrollTop = 0;
    }
    shown.current = element.textContent;
  });
  return (
    <section
      ref={box}
      class={classes("words", kind)}
      data-beyond={beyond}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must scroll by keyboard
      tabIndex={0}
      aria-label={label}
    >
      <div role="status">{children}</div>
    </section>
  );
}
