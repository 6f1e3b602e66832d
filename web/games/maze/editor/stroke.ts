// A drag along the editor's lines, turned into the sides of cells that it follows.

import { useEffect, useRef } from "preact/hooks";
import type { Direction, XY } from "../../../shared/board/geometry";
import { beginStroke } from "./draft";

/** A pointer that has moved less, in cells, is still making a click. */
const LEAST_DRAG = 0.5;

interface Stroke {
  origin: XY;
  /** The corner of cells that it has reached. */
  corner: XY;
  /** Absent until it is a drag. */
  paint?: (cell: XY, side: Direction) => void;
}

interface Painting {
  /** For the element around the board. */
  handlers: Record<"onPointerDown" | "onPointerMove", (event: PointerEvent) => void>;
  /** True if the last press was a drag, so that the click which ends it means nothing. */
  dragged(): boolean;
}

function nearestCorner([x, y]: XY): XY {
  return [Math.round(x), Math.round(y)];
}

/** Builds or removes the inner walls that the pointer is dragged along. */
export function usePainting(rows: number, columns: number): Painting {
  const stroke = useRef<Stroke | null>(null);
  // A press anywhere ends the last stroke, so that one which starts off the board cannot resume it.
  useEffect(() => {
    const forget = (): void => {
      stroke.current = null;
    };
    addEventListener("pointerdown", forget, true);
    return () => removeEventListener("pointerdown", forget, true);
  }, []);

  /** Where the pointer is, in cells from the board's top left corner. */
  const placeOf = ({ currentTarget, clientX, clientY }: PointerEvent): XY => {
    const overlay = (currentTarget as Element).querySelector(".overlay") as Element;
    const { left, top, width, height } = overlay.getBoundingClientRect();
    const within = (share: number): number => Math.max(0, Math.min(1, share));
    return [columns * within((clientX - left) / width), rows * within((clientY - top) / height)];
  };

  const advance = (going: Stroke, [toX, toY]: XY): void => {
    let [x, y] = going.corner;
    while (x !== toX || y !== toY) {
      const across = Math.abs(toX - x) >= Math.abs(toY - y);
      const next: XY = across ? [x + Math.sign(toX - x), y] : [x, y + Math.sign(toY - y)];
      const inner = across ? y > 0 && y < rows : x > 0 && x < columns;
      if (inner) {
        going.paint?.([Math.min(x, next[0]), Math.min(y, next[1])], across ? "up" : "left");
      }
      [x, y] = next;
    }
    going.corner = [x, y];
  };

  const onPointerDown = (event: PointerEvent): void => {
    const origin = placeOf(event);
    const target = event.target as Element;
    // On a zoomed board a finger scrolls, and the browser says so only after its first moves.
    const scrolling = event.pointerType !== "mouse" && target.closest(".frame-scroll[tabindex]");
    if (target.closest(".grid") && !scrolling) {
      stroke.current = { origin, corner: nearestCorner(origin) };
    }
  };
  const onPointerMove = (event: PointerEvent): void => {
    const going = stroke.current;
    if (!going || event.buttons !== 1 || !event.isPrimary) {
      return;
    }
    const [x, y] = placeOf(event);
    if (going.paint || Math.hypot(x - going.origin[0], y - going.origin[1]) >= LEAST_DRAG) {
      going.paint ??= beginStroke();
      advance(going, nearestCorner([x, y]));
    }
  };
  return {
    handlers: { onPointerDown, onPointerMove },
    dragged: () => stroke.current?.paint !== undefined,
  };
}
