// What the maze and the cheese hunt share: the ways to take a step, and the figure that takes it.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../shared/engine/catalogue";
import type { Direction, XY } from "../shared/engine/views";
import { Button, classes } from "../shared/ui/Button";
import { type DrawingName, Sprite } from "../shared/ui/drawings";
import { directionOf, OFFSETS, useKeys } from "./keys";

const SWIPE_PX = 24;
const STEP_MS = 130;
const LONGEST_MS = 900;

interface WalkProps {
  position: XY;
  /** The steps of a finished game are still sent: a restart may be on its way. */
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

/** Turns a key, a swipe or a tap on a neighbouring cell into one step. */
export function WalkArea({ position: [x, y], finished, onStep, children }: WalkProps): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  const pressed = useRef<PointerEvent | null>(null);
  useKeys((event) => {
    const direction = directionOf(event);
    // A key held down would repeat the step, and the hit with it.
    if (direction && !event.repeat) {
      onStep(direction);
    }
    return direction !== undefined && !finished;
  });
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
          label={t(`page.go.${direction}`)}
          onClick={() => onStep(direction)}
        />
      ))}
    </div>
  );
}

interface FigureProps {
  name: DrawingName;
  at: XY;
  /** The points passed on the way there. Each new list is played once. */
  way?: XY[];
}

function translation([x, y]: XY): { transform: string } {
  return { transform: `translate(${x * 100}px, ${y * 100}px)` };
}

/** The player on a board's overlay. */
export function Figure({ name, at, way }: FigureProps): JSX.Element {
  const figure = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (way && way.length > 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      const duration = Math.min(LONGEST_MS, STEP_MS * (way.length - 1));
      const animation = figure.current?.animate(way.map(translation), {
        duration,
        easing: "ease-out",
      });
      return () => animation?.cancel();
    }
  }, [way]);
  return (
    <g ref={figure} class="figure" style={translation(at)}>
      <Sprite name={name} class="hopper" />
    </g>
  );
}

const TURNS: Record<Direction, number> = { right: 0, down: 90, left: 180, up: 270 };

/** A hint's arrow, on the side of the cell that it leaves by. */
export function HintArrow({
  from: [x, y],
  direction,
}: {
  from: XY;
  direction: Direction;
}): JSX.Element {
  const [dx, dy] = OFFSETS[direction];
  const place = `translate(${x * 100 + 50 + dx * 58} ${y * 100 + 50 + dy * 58})`;
  return (
    <g class="hint-arrow" transform={`${place} rotate(${TURNS[direction]})`}>
      <circle r="22" />
      <path d="M-11 0h22M2-9l9 9-9 9" />
    </g>
  );
}
