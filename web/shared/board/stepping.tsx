// The ways to take a step with a finger or a mouse, for the games in which one walks.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../engine/catalogue";
import { Button, classes } from "../ui/Button";
import type { Direction, XY } from "./geometry";
import "./stepping.css";

const STEPS = {
  left: "page.go.left",
  right: "page.go.right",
  up: "page.go.up",
  down: "page.go.down",
} as const;

const SWIPE_PX = 24;

export interface StepProps {
  position: XY;
  finished: boolean;
  onStep(direction: Direction): void;
  children: ComponentChildren;
}

/** The direction that is nearest to this displacement. */
export function towards(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) {
    return dx > 0 ? "right" : "left";
  }
  return dy > 0 ? "down" : "up";
}

/** Turns a swipe or a tap on a neighbouring cell into one step. */
export function StepArea({ position: [x, y], finished, onStep, children }: StepProps): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  const pressed = useRef<PointerEvent | null>(null);
  useLayoutEffect(() => {
    const follow = requestAnimationFrame(() =>
      area.current
        ?.querySelector("[aria-current]")
        ?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
    return () => cancelAnimationFrame(follow);
  }, [x, y]);

  const press = (event: PointerEvent): void => {
    const onGrid = (event.target as Element).closest(".grid") !== null;
    pressed.current = onGrid && event.isPrimary && event.button === 0 ? event : null;
  };
  const release = (event: PointerEvent): void => {
    const from = pressed.current;
    pressed.current = null;
    if (from?.pointerId !== event.pointerId) {
      return;
    }
    const [dx, dy] = [event.clientX - from.clientX, event.clientY - from.clientY];
    const cell = (from.target as Element).closest<HTMLTableCellElement>("tbody td");
    if (Math.hypot(dx, dy) >= SWIPE_PX) {
      onStep(towards(dx, dy));
    } else if (cell) {
      const across = cell.cellIndex - 1 - x;
      const down = (cell.parentElement as HTMLTableRowElement).sectionRowIndex - y;
      if (Math.abs(across) + Math.abs(down) === 1) {
        onStep(towards(across, down));
      }
    }
  };
  return (
    <div
      ref={area}
      class={classes("drag", !finished && "walking")}
      onPointerDown={press}
      onPointerUp={release}
    >
      {children}
    </div>
  );
}

interface PadProps {
  directions: Direction[];
  onStep(direction: Direction): void;
}

export function Pad({ directions, onStep }: PadProps): JSX.Element {
  const t = useText();
  return (
    <div class={`pad pad-${directions.length}`}>
      {directions.map((direction) => (
        <Button
          key={direction}
          class={direction}
          icon={direction}
          label={t(STEPS[direction])}
          onClick={() => onStep(direction)}
        />
      ))}
    </div>
  );
}
