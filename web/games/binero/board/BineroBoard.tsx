import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { BoardFrame } from "../../../shared/board/BoardFrame";
import { Grid } from "../../../shared/board/Grid";
import { type RowColumn, toXY, type XY } from "../../../shared/board/geometry";
import { translate, useText } from "../../../shared/engine/catalogue";
import { classes } from "../../../shared/ui/Button";
import { isAmong, Signs } from "./Signs";
import type { BineroView, Link, Sign } from "./view";
import "./binero.css";

const FRAME_NAMES = {
  reason: "page.cell.reason",
  wrong: "page.cell.wrong",
  target: "page.cell.target",
  mistake: "page.cell.mistake",
} as const;

/** A to Z, then AA, AB…, for a column counted from 0. */
function columnName(column: number): string {
  const front = column >= 26 ? columnName(Math.floor(column / 26) - 1) : "";
  return front + String.fromCharCode(65 + (column % 26));
}

/** A cell as the engine reads it: `C2`. */
export function cellName([x, y]: XY): string {
  return `${columnName(x)}${y + 1}`;
}

/** From the weakest: the cells that justify a hint, those that break a rule, and a hint's own. */
const FRAMES = ["reason", "wrong", "target", "mistake"] as const;

/** The cells to frame, the digits that a trial supposes, and the signs to point out. */
export type Marks = Partial<Record<(typeof FRAMES)[number], RowColumn[]>> & {
  supposed?: Link[];
  lit?: Sign[];
  broken?: Pick<Sign, "cells">[];
};

/** What a screen reader says of the signs around each cell, by the cell's name. */
function signWords(signs: Sign[], { lit, broken }: Marks): Map<string, string[]> {
  const words = new Map<string, string[]>();
  for (const sign of signs) {
    const names = sign.cells.map((cell) => cellName(toXY(cell)));
    for (const [rank, name] of names.entries()) {
      const cell = names[1 - rank] ?? "";
      const said = [
        translate(sign.same ? "page.sign.same" : "page.sign.different", { cell }),
        isAmong(sign, lit) && translate("page.sign.lit"),
        isAmong(sign, broken) && translate("page.sign.broken"),
      ];
      words.set(name, [...(words.get(name) ?? []), said.filter(Boolean).join(" ")]);
    }
  }
  return words;
}

/** A supposed digit, and the rank of the sentence that gives it. */
type Ghost = { digit: number; rank: number };

function ghostsOf(links: Link[]): Map<string, Ghost> {
  const ghosts = new Map<string, Ghost>();
  for (const [index, { cells, value }] of links.entries()) {
    for (const place of cells) {
      ghosts.set(cellName(toXY(place)), { digit: Number(value), rank: index + 1 });
    }
  }
  return ghosts;
}

interface Props {
  view: BineroView;
  marks?: Marks;
  counts?: boolean;
  /** Without them, the board is only looked at. */
  input?: {
    cursor: { at: XY; place(cell: XY): void };
    onTap(cell: XY, backwards: boolean): void;
  };
}

function heading(name: string | number, counts: [number, number] | undefined): ComponentChildren {
  return (
    <span class="heading">
      <span>{name}</span>{" "}
      {counts && (
        <span class="tally">
          <span class="zeros">{counts[0]}</span> <span class="ones">{counts[1]}</span>
        </span>
      )}
    </span>
  );
}

export function BineroBoard({ view, marks = {}, counts, input }: Props): JSX.Element {
  const t = useText();
  const target = useRef<HTMLTableCellElement>(null);
  useEffect(() => {
    target.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [String(marks.target ?? marks.mistake)]);
  const marked = new Map<string, (typeof FRAMES)[number]>();
  for (const kind of FRAMES) {
    for (const place of marks[kind] ?? []) {
      marked.set(cellName(toXY(place)), kind);
    }
  }
  const ghosts = ghostsOf(marks.supposed ?? []);
  const around = signWords(view.signs, marks);

  const cell = (y: number, x: number): JSX.Element => {
    const name = cellName([x, y]);
    const digit = view.rows[y]?.[x]?.replace(".", "");
    const clue = view.clues[y]?.[x] !== ".";
    const mark = marked.get(name);
    const ghost = ghosts.get(name);
    const words = [
      name,
      digit || t("page.cell.empty"),
      clue && t("page.cell.clue"),
      ...(around.get(name) ?? []),
      mark && t(FRAME_NAMES[mark]),
      ghost && t("page.cell.supposed", ghost),
    ];
    const label = words.filter(Boolean).join(", ");
    const tap = (event: MouseEvent): void => {
      event.preventDefault();
      input?.onTap([x, y], event.type === "contextmenu");
    };
    return (
      <td
        key={x}
        ref={mark === "target" || mark === "mistake" ? target : undefined}
        class={classes(digit && `digit-${digit}`, clue && "clue", mark, ghost && "supposed")}
        style={view.finished ? { "--wave": (x + y) / (view.width + view.height) } : undefined}
        aria-label={input ? undefined : label}
      >
        {input ? (
          <button
            type="button"
            class="cell"
            aria-label={label}
            aria-disabled={clue || view.finished || undefined}
            tabIndex={input.cursor.at[0] === x && input.cursor.at[1] === y ? 0 : -1}
            onFocus={() => input.cursor.place([x, y])}
            onClick={tap}
            onContextMenu={tap}
          >
            {digit}
          </button>
        ) : (
          digit
        )}
        {ghost && (
          <span class="ghost" data-digit={ghost.digit} data-rank={ghost.rank} aria-hidden="true" />
        )}
      </td>
    );
  };

  return (
    <BoardFrame rows={view.height} columns={view.width} head={counts ? 2.7 : undefined}>
      <Grid
        class={classes("binero", view.finished && "solved", counts && "counted")}
        label={t("page.name.binero")}
        rows={view.height}
        columns={view.width}
        interactive={input !== undefined}
        rowHead={(row) => heading(row + 1, counts ? view.row_counts[row] : undefined)}
        columnHead={(column) =>
          heading(columnName(column), counts ? view.column_counts[column] : undefined)
        }
        cell={cell}
        overlay={<Signs signs={view.signs} lit={marks.lit} broken={marks.broken} />}
      />
    </BoardFrame>
  );
}
