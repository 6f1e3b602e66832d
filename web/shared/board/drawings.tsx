// Showing a drawing: SVG that is 100 units wide, like a cell of a board's overlay. Make each one
// once, as a constant, which spares Preact from comparing the hundreds on a large board.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Direction, OFFSETS, type XY } from "./geometry";
import "./drawings.css";

const STEP_MS = 130;
const LONGEST_MS = 900;

/** A drawing among text or in a cell; CSS gives its size. */
export function Drawing({ drawing }: { drawing: JSX.Element }): JSX.Element {
  return (
    <svg class="drawing" viewBox="0 0 100 100" aria-hidden="true">
      {drawing}
    </svg>
  );
}

interface SpriteProps {
  drawing: JSX.Element;
  at?: XY;
  class?: string;
}

/** A drawing on a cell of an overlay. */
export function Sprite({ drawing, at = [0, 0], class: kind }: SpriteProps): JSX.Element {
  return (
    <g transform={`translate(${at[0] * 100} ${at[1] * 100})`}>
      <g class={kind}>{drawing}</g>
    </g>
  );
}

interface FigureProps {
  drawing: JSX.Element;
  at: XY;
  /** The points passed on the way there. Each new list is played once. */
  way?: XY[];
}

function translation([x, y]: XY): { transform: string } {
  return { transform: `translate(${x * 100}px, ${y * 100}px)` };
}

/** The player on a board's overlay. */
export function Figure({ drawing, at, way }: FigureProps): JSX.Element {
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
      <Sprite drawing={drawing} class="hopper" />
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
