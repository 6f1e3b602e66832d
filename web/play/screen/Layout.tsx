import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { classes } from "../../shared/ui/Button";
import { Words } from "../../shared/ui/Words";
import { useKeys } from "../input/keys";
import { Celebration } from "./Celebration";

/** The end's buttons come where the finger was tapping, so they wait this long before they work. */
const SETTLE_MS = 900;

/** On a phone, the rows of a board decide how it shares the height with the note. */
function shapeOf(rows: number, finished?: boolean): string | false {
  return rows <= 4 ? "tiny" : rows > 10 && !finished && "tall";
}

interface Props {
  rows: number;
  counters?: ComponentChildren;
  board: ComponentChildren;
  note: ComponentChildren;
  tone?: "hint" | "wrong" | "won";
  finished?: boolean;
  tools: ComponentChildren;
  /** What only a screen reader needs to be told of the last move. */
  said?: string;
}

/** The board, and beside or below it a panel of fixed size, so that no message ever moves it. */
export function Layout(props: Props): JSX.Element {
  const { rows, counters, board, note, tone, finished, tools, said } = props;
  const t = useText();
  const main = useRef<HTMLElement>(null);
  const [settled, setSettled] = useState(false);
  // A game that opens already won has had its celebration.
  const wasInPlay = useRef(false);
  wasInPlay.current ||= !finished;
  const part = (selector: string) => main.current?.querySelector<HTMLElement>(selector);
  useLayoutEffect(() => {
    setSettled(false);
    if (finished) {
      // Focusing forces a layout, which on a large board is better left to the next frame.
      const frame = requestAnimationFrame(() => part(".note")?.focus({ preventScroll: true }));
      const timer = setTimeout(() => setSettled(true), SETTLE_MS);
      return () => {
        cancelAnimationFrame(frame);
        clearTimeout(timer);
      };
    }
  }, [finished]);
  useKeys(({ key, repeat, target }) => {
    const onControl = target instanceof Element && target.closest("a, button:not(.cell)") !== null;
    const onward = settled && key === "Enter" && !repeat && !onControl;
    if (onward) {
      part(".tools .primary")?.click();
    }
    return onward;
  });
  return (
    <main
      ref={main}
      class={classes(
        "play",
        finished && "finished",
        shapeOf(rows, finished),
        tone === "won" && "victory",
      )}
    >
      <div class="counters">{counters}</div>
      <div class="stage">{board}</div>
      {tone === "won" && wasInPlay.current && <Celebration />}
      <Words class={classes("note", tone)} label={t("page.note")}>
        {note}
      </Words>
      <div class={classes("tools", finished && !settled && "settling")}>{tools}</div>
      <p class="unseen" aria-live="polite">
        {said}
      </p>
    </main>
  );
}

export function Counter({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <p class="counter">
      <small>{label}</small> <strong>{children}</strong>
    </p>
  );
}
