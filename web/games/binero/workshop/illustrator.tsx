// Binero in a statement.

import type { JSX } from "preact";
import { arrowOf } from "../../../shared/board/arrows";
import { useCursor } from "../../../shared/board/cursor";
import type { XY } from "../../../shared/board/geometry";
import type {
  CellLook,
  Illustrator,
  PlayProps,
  Sketch,
  Written,
} from "../../../shared/board/illustrator";
import { Note, useDialogKeys } from "../../../shared/board/playing";
import { translate as t } from "../../../shared/engine/catalogue";
import { gridOf } from "../../../shared/replay/stage";
import { BineroBoard, cellName } from "../board/BineroBoard";
import { CYCLE, digitAfter, digitOf } from "../board/digits";
import { RuleItems } from "../board/RuleItems";
import { Signs } from "../board/Signs";
import type { BineroView } from "../board/view";

function sketchOfRows(rows: string[]): Sketch {
  const look = ([x, y]: XY): CellLook => {
    const digit = rows[y]?.[x]?.replace(".", "");
    return digit ? { class: `clue digit-${digit}`, content: digit } : {};
  };
  return { rows: rows.length, columns: rows[0]?.length ?? 0, class: "binero", look };
}

function sketch({ open, value }: Written): Sketch {
  const isCell = (cell: unknown): cell is string => CYCLE.some((each) => each === cell);
  const rowOf = (cells: string[]): string => cells.map((cell) => cell || ".").join("");
  const list = gridOf([value], isCell)?.map(rowOf);
  if (list) {
    return { ...sketchOfRows(list), isList: true };
  }
  // The engine would look for the likeliest meaning of each symbol, and these have only one.
  const rows = gridOf(value, isCell)?.map(rowOf);
  if (rows) {
    const game = { game: "binero", text: rows.join("\n"), digits: "0,1", seed: "0" };
    return { ...sketchOfRows(rows), game: game.text.includes(".") ? game : undefined };
  }
  const { view, code } = open();
  const clues = view.game === "binero" ? view.clues : [];
  const game = clues.join("").includes(".") ? { text: code, seed: "0" } : undefined;
  const overlay = view.game === "binero" && <Signs signs={view.signs} />;
  return { ...sketchOfRows(clues), overlay, game };
}

function Board({ view, move }: { view: BineroView; move(line: string): void }): JSX.Element {
  const cursor = useCursor(view.height, view.width, "dialog");
  const write = ([x, y]: XY, digit: string): void => {
    if (!view.finished && view.clues[y]?.[x] === ".") {
      move(`${cellName([x, y])}=${digit}`);
    }
  };
  useDialogKeys((event) => {
    const [direction, digit] = [arrowOf(event), digitOf(event)];
    if (direction) {
      cursor.step(direction);
    } else if (digit !== undefined && cursor.isPlaced()) {
      write(cursor.now(), digit);
    }
    return (direction ?? digit) !== undefined;
  });
  const onTap = ([x, y]: XY, backwards: boolean): void => {
    cursor.place([x, y]);
    write([x, y], digitAfter(view.rows[y]?.[x]?.replace(".", "") ?? "", backwards));
  };
  const wrong = view.violations?.flatMap(({ cells }) => cells);
  const broken = view.violations?.filter(({ rule }) => rule === "sign");
  return <BineroBoard view={view} marks={{ wrong, broken }} input={{ cursor, onTap }} />;
}

function Play({ played: { view }, move }: PlayProps): JSX.Element | null {
  if (view.game !== "binero") {
    return null;
  }
  return (
    <>
      <Board view={view} move={move} />
      <aside>
        <p>{t("workshop.play.binero")}</p>
        <ol>
          <RuleItems view={view} />
        </ol>
        <Note ending={view.finished && t("page.end.binero")} lines={[view.violations?.[0]?.text]} />
      </aside>
    </>
  );
}

export const illustrator: Illustrator = {
  game: "binero",
  name: "page.name.binero",
  cover: JSON.stringify(
    ["10.1..0.", ".1.0.1.1", "0.1..10."].map((row) =>
      [...row].map((mark) => mark.replace(".", "")),
    ),
  ),
  convention: { axes: "i, j", origin: 0 },
  words: [],
  sketch,
  Play,
  aids: { error_marks: true },
};
