import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../engine/catalogue";
import type { Played } from "../engine/protocol";
import type { View } from "../engine/views";
import { classes } from "../ui/Button";
import type { Session } from "./session";

/** What a game's own component is given, by the game's screen or by its tutorial. */
export interface PlayProps<V extends View> {
  session: Session;
  played: Played;
  view: V;
  /** The clock, among the counters. */
  clock?: ComponentChildren;
  /** Takes the place of the game's own note. */
  coach?: ComponentChildren;
  /** The main button once the game is finished. */
  next: ComponentChildren;
}

interface Props {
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
export function Layout({ counters, board, note, tone, finished, tools, said }: Props): JSX.Element {
  const t = useText();
  const noteElement = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (finished) {
      noteElement.current?.focus({ preventScroll: true });
    }
  }, [finished]);
  return (
    <main class={classes("play", finished && "finished")}>
      <div class="counters">{counters}</div>
      <div class="stage">{board}</div>

      <section
        ref={noteElement}
        class={classes("note", tone)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long note must scroll by keyboard
        tabIndex={0}
        aria-label={t("page.note")}
      >
        <div aria-live="polite">{note}</div>
      </section>
      <div class="tools">{tools}</div>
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
