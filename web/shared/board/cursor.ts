import { useRef, useState } from "preact/hooks";
import { type Direction, OFFSETS, type XY } from "./geometry";

export interface Cursor {
  /** The one cell that the Tab key reaches. */
  at: XY;
  /** The same, but up to date even between two drawings. */
  now(): XY;
  /** False until the player has chosen a cell. */
  isPlaced(): boolean;
  place(cell: XY): void;
  /** Goes one cell further. Off the board, it only brings the focus back there. */
  step(direction: Direction): void;
}

/** The keyboard's place among the `.cell` buttons of the board that is in `holder`. */
export function useCursor(rows: number, columns: number, holder = "main"): Cursor {
  const [, setShown] = useState<XY>([0, 0]);
  const latest = useRef<XY | null>(null);
  const within = ([x, y]: XY): XY => [
    Math.max(0, Math.min(columns - 1, x)),
    Math.max(0, Math.min(rows - 1, y)),
  ];
  const now = (): XY => within(latest.current ?? [0, 0]);
  const place = (cell: XY): void => {
    latest.current = cell;
    setShown(cell);
  };
  const step = (direction: Direction): void => {
    const [dx, dy] = document.activeElement?.matches(".cell") ? OFFSETS[direction] : [0, 0];
    const [x, y] = within([now()[0] + dx, now()[1] + dy]);
    place([x, y]);
    document.querySelectorAll<HTMLElement>(`${holder} .cell`)[y * columns + x]?.focus();
  };
  return { at: now(), now, isPlaced: () => latest.current !== null, place, step };
}
