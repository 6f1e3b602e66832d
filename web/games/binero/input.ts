// Taps and keys, turned into Binero moves.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../../play/desk/session";
import { chordOf, useKeys } from "../../play/input/keys";
import type { Played } from "../../play/protocol";
import { arrowOf } from "../../shared/board/arrows";
import { type Cursor, useCursor } from "../../shared/board/cursor";
import type { XY } from "../../shared/board/geometry";
import { cellName } from "./board/BineroBoard";
import { digitAfter, digitOf } from "./board/digits";
import type { BineroView } from "./board/view";

/** What a tap does: go from empty to 0 to 1, or write one digit. */
export type Brush = "cycle" | "0" | "1";

/** A cycle is taken to be over after this long without a tap. */
const SETTLE_MS = 900;

/** The cell's digit, empty for none; null if it cannot be changed. */
function digitAt({ view }: Played, [x, y]: XY): string | null {
  const free = view.game === "binero" && !view.finished && view.clues[y]?.[x] === ".";
  return free ? (view.rows[y]?.[x] ?? "").replace(".", "") : null;
}

/** Taps on one cell with nothing between them, which make one move. */
interface Cycle {
  name: string;
  /** The digit before the first tap. */
  first: string;
  /** The game after the last one. */
  after: Played;
}

interface Input {
  cursor: Cursor;
  /** The cell whose cycle may not be over. */
  cycling: XY | null;
  onTap(cell: XY, backwards: boolean): void;
}

export function useBineroInput(session: Session, view: BineroView, brush: Brush): Input {
  const cursor = useCursor(view.height, view.width);
  const cycle = useRef<Cycle | null>(null);
  const [cycling, setCycling] = useState<XY | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setCycling(null), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [cycling]);

  const write = (cell: XY, choose: (digit: string) => string): void => {
    const digit = digitAt(session.played.value, cell);
    if (digit !== null && choose(digit) !== digit) {
      session.move(`${cellName(cell)}=${choose(digit)}`);
    }
  };

  const turn = (cell: XY, backwards: boolean): void => {
    const before = session.played.value;
    const digit = digitAt(before, cell);
    if (digit === null) {
      return;
    }
    const name = cellName(cell);
    const next = digitAfter(digit, backwards);
    const going =
      cycle.current?.name === name && cycle.current.after === before ? cycle.current : null;
    session.act(going ? { amend: `${name}=${next}` } : { line: `${name}=${next}` });
    const first = going?.first ?? digit;
    // A cycle that comes round to its first digit leaves no move, and so nothing to amend.
    cycle.current = first === next ? null : { name, first, after: session.played.value };
  };

  useKeys((event) => {
    const direction = arrowOf(event);
    const digit = digitOf(event);
    if (chordOf(event).startsWith("ctrl+")) {
      return false;
    }
    if (direction && !view.finished) {
      cursor.step(direction);
      return true;
    }
    if (digit !== undefined) {
      // A cursor that was never placed, as after a reload, is not in sight: it overwrites nothing.
      write(cursor.now(), (old) => (cursor.isPlaced() || old === "" ? digit : old));
    }
    return digit !== undefined;
  });

  const onTap = (cell: XY, backwards: boolean): void => {
    cursor.place(cell);
    if (brush === "cycle") {
      setCycling(cell);
      turn(cell, backwards);
    } else {
      write(cell, (digit) => (digit === brush || backwards ? "" : brush));
    }
  };
  return { cursor, cycling, onTap };
}
