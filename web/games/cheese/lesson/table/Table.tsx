import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Drawing, Sprite } from "../../../../shared/board/drawings";
import { type RowColumn, same, toXY } from "../../../../shared/board/geometry";
import { useText } from "../../../../shared/engine/catalogue";
import { classes } from "../../../../shared/ui/Button";
import { BURROW, CHEESE, REMY } from "../../board/drawings";
import type { LessonOf } from "../../protocol";
import type { Worked } from "../progress";
import { ignoredStart } from "../Rule";
import { NumberGrid } from "./NumberGrid";
import "./table.css";

interface Props {
  of: LessonOf;
  lesson: Worked;
  /** How many cells show their value, in reading order. */
  filled: number;
  current?: RowColumn;
  /** The neighbours to light, and the one among them that wins. */
  neighbours?: RowColumn[];
  chosen?: RowColumn | null;
  /** The path so far, from the end. */
  path: RowColumn[];
  /** What is being typed in the current cell. */
  draft?: string;
  /** The cell of the last answer, if that was wrong. */
  wrong?: RowColumn;
  onPick?(cell: RowColumn): void;
}

/** An arrow across the side that two cells share, clear of their numbers. */
function Arrow({ from, to, kind }: { from: RowColumn; to: RowColumn; kind: string }): JSX.Element {
  const x = (from[1] + to[1] - 1) * 50;
  const y = (from[0] + to[0] - 1) * 50;
  const angle = (Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI;
  return (
    <g transform={`translate(${x} ${y}) rotate(${angle})`}>
      <path class={`lesson-arrow ${kind}`} d="M-12-4H0v-7l13 11L0 11V4h-12z" />
    </g>
  );
}

/** Scrolls the table's own frame, and never the page, until the current cell is in sight. */
function keepInSight(board: HTMLElement | null): void {
  const frame = board?.querySelector(".frame-scroll");
  const cell = board?.querySelector("td.current")?.getBoundingClientRect();
  if (frame && cell) {
    const room = frame.getBoundingClientRect();
    const margin = Math.min(2 * cell.width, (Math.min(room.width, room.height) - cell.width) / 2);
    const beyond = (before: number, after: number): number =>
      Math.min(0, before - margin) + Math.max(0, after + margin);
    frame.scrollBy(
      beyond(cell.left - room.left, cell.right - room.right),
      beyond(cell.top - room.top, cell.bottom - room.bottom),
    );
  }
}

/** The grid and its table in one: a cell's cheese or weight moves to its corner once it is filled. */
export function Table(props: Props): JSX.Element {
  const { lesson, filled, current, neighbours = [], chosen, path, draft, wrong, onPick } = props;
  const t = useText();
  const board = useRef<HTMLDivElement>(null);
  const columns = lesson.grid[0]?.length ?? 0;
  const characters = useMemo(() => {
    const numbers = [...lesson.fill.map(({ value }) => value), ...lesson.grid.flat()];
    return Math.max(lesson.weighted ? 3 : 2, ...numbers.map((value) => String(value).length));
  }, [lesson]);
  useLayoutEffect(() => keepInSight(board.current), [current?.[0], current?.[1]]);

  const onPath = new Set(path.map(String));
  const cell = (row: number, column: number): JSX.Element => {
    const here: RowColumn = [row + 1, column + 1];
    const index = row * columns + column;
    const weight = lesson.grid[row]?.[column] ?? 0;
    const isCurrent = same(here, current);
    const walked = onPath.has(String(here));
    const ignored = index === 0 && ignoredStart(lesson) !== 0;
    const marks = classes(
      ignored && "ignored",
      index < filled && "filled",
      isCurrent && "current",
      neighbours.some((neighbour) => same(here, neighbour)) && "neighbour",
      same(here, chosen) && "chosen",
      walked && "walked",
      same(here, wrong) && "wrong",
    );
    const holds = lesson.weighted ? "page.lesson.cell.weight" : "page.lesson.cell.cheese";
    return (
      // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys and two buttons do the same
      <td
        key={column}
        class={marks}
        aria-current={isCurrent || undefined}
        onClick={() => onPick?.(here)}
      >
        <b>{index < filled ? lesson.fill[index]?.value : isCurrent && (draft || "?")}</b>
        {lesson.weighted ? (
          <i aria-hidden="true">{weight}</i>
        ) : (
          weight === 1 && <Drawing drawing={CHEESE} />
        )}
        {(lesson.weighted || weight === 1) && <span class="unseen">{t(holds, { weight })}</span>}
        {ignored && <span class="unseen">{t("page.lesson.cell.ignored")}</span>}
        {walked && <span class="unseen">{t("page.lesson.cell.path")}</span>}
      </td>
    );
  };

  const end: RowColumn = [lesson.grid.length, columns];
  const endIsBare =
    filled < lesson.fill.length && !same(end, current) && !lesson.grid.at(-1)?.at(-1);
  const overlay = (
    <>
      {!lesson.weighted && (
        <Sprite drawing={BURROW} at={toXY(end)} class={endIsBare ? undefined : "lesson-corner"} />
      )}
      {path.slice(1).map((from, index) => (
        <Arrow key={index} from={from} to={path[index] ?? from} kind="walked" />
      ))}
      {current && chosen && <Arrow from={chosen} to={current} kind="chosen" />}
      <Sprite
        drawing={REMY}
        at={toXY(current ?? [1, 1])}
        class={current || lesson.weighted || lesson.grid[0]?.[0] ? "lesson-aside" : undefined}
      />
    </>
  );
  return (
    <div ref={board} class={classes("lesson-board", onPick && "pickable")}>
      <NumberGrid
        label={t("page.lesson.table")}
        class={classes("lesson-table", characters > 3 && "long")}
        rows={lesson.grid.length}
        columns={columns}
        fromZero={props.of.from_zero}
        characters={characters}
        cell={cell}
        overlay={overlay}
      />
    </div>
  );
}
