import type { JSX } from "preact";
import { directionOf } from "../../shared/board/arrows";
import { StepArea, type StepProps } from "../../shared/board/stepping";
import { useKeys } from "./keys";

/** Turns a key, a swipe or a tap on a neighbouring cell into one step. */
export function WalkArea(props: StepProps): JSX.Element {
  useKeys((event) => {
    const direction = directionOf(event);
    // A key held down would repeat the step, and the hit with it.
    if (direction && !event.repeat) {
      props.onStep(direction);
    }
    return direction !== undefined && !props.finished;
  });
  return <StepArea {...props} />;
}
