// The parts of a game that is played in a dialog.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { directionOf } from "./arrows";
import type { Direction } from "./geometry";
import { Pad, StepArea, type StepProps } from "./stepping";

/** Hears the keys wherever the focus is. `handle` returns true for those it uses. */
export function useDialogKeys(handle: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!(event.altKey || event.ctrlKey || event.metaKey) && handle(event)) {
        event.preventDefault();
      }
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

interface NoteProps {
  /** Once the game is over. */
  ending?: string | false;
  lines: (string | false | undefined)[];
}

/** What the game has to say, which a screen reader reads as it changes. */
export function Note({ ending, lines }: NoteProps): JSX.Element {
  return (
    <div role="status" class="stack">
      {ending && <h3>{ending}</h3>}
      {lines.map((line) => line && <p key={line}>{line}</p>)}
    </div>
  );
}

interface WalkProps extends StepProps {
  directions: Direction[];
  note: ComponentChildren;
}

/** A board on which one walks by keys, by touch or with the pad. */
export function Walk({ directions, note, ...props }: WalkProps): JSX.Element {
  const step = (direction: Direction): void => {
    if (!props.finished) {
      props.onStep(direction);
    }
  };
  useDialogKeys((event) => {
    const direction = directionOf(event);
    // A key held down would repeat the step, and the hit with it.
    if (direction && !event.repeat) {
      step(direction);
    }
    return direction !== undefined;
  });
  return (
    <>
      <StepArea {...props} onStep={step} />
      <aside>
        <Pad directions={directions} onStep={step} />
        {note}
      </aside>
    </>
  );
}
