// Draws the argument of a failing call, with the cells and the paths that the engine points out.

import type { JSX } from "preact";
import { useText } from "../engine";
import type { Cell, Example, Game } from "../report";

/** Past this side, only every fifth rank is written, and larger. */
const LARGE_SIDE = 10;

/** A cell of the report as a row and a column from 1. */
function rowAndColumn(game: Game, [first, second]: Cell): Cell {
  return game === "maze" ? [second + 1, first + 1] : [first, second];
}

/** Cells are one unit wide, and the cell [1, 1] is centred on the point (1, 1). */
function pathThrough(cells: Cell[], shift: number): string {
  return cells
    .map(([row, column], rank) => `${rank ? "L" : "M"}${column + shift} ${row + shift}`)
    .join("");
}

function wallsOf(cell: string, x: number, y: number): string {
  const sides = [
    `M${x - 0.5} ${y - 0.5}v1`,
    `M${x + 0.5} ${y - 0.5}v1`,
    `M${x - 0.5} ${y - 0.5}h1`,
    `M${x - 0.5} ${y + 0.5}h1`,
  ];
  return sides.filter((_, side) => cell[side] === "1").join("");
}

/** The words over the columns and beside the rows: those that the engine's sentences use. */
function ranksFor(game: Game, name: string): ((rank: number) => string | number)[] {
  if (game === "cheese") {
    return [(rank) => rank, (rank) => rank];
  }
  if (name === "verifie_grille" || name === "grille_complete") {
    return [(rank) => String.fromCharCode(64 + rank), (rank) => rank];
  }
  return [(rank) => rank - 1, (rank) => rank - 1];
}

/** Text centred on a point. It is set large, then shrunk: browsers misplace tiny type. */
function Label(props: {
  x: number;
  y: number;
  class?: string;
  children?: string | number;
}): JSX.Element {
  return (
    <text class={props.class} dy="0.35em" transform={`translate(${props.x} ${props.y}) scale(.01)`}>
      {props.children}
    </text>
  );
}

interface Props {
  game: Game;
  name: string;
  example: Example;
}

export function Figure({ game, name, example }: Props): JSX.Element {
  const t = useText();
  const [first, ...ends] = example.arguments as [unknown[], ...[number, number][]];
  const isGrid = Array.isArray(first[0]);
  const rows = (isGrid ? first : [first]) as unknown[][];
  const columns = rows[0] ?? [];
  const cells = rows.flatMap((row, y) => row.map((value, x) => ({ value, x: x + 1, y: y + 1 })));
  const [columnRank, rowRank] = ranksFor(game, name);
  const placed = (list: Cell[]): Cell[] => list.map((cell) => rowAndColumn(game, cell));
  const marked = placed(example.cells);
  const isMarked = (x: number, y: number): boolean =>
    marked.some(([row, column]) => row === y && column === x);
  const isLarge = Math.max(rows.length, columns.length) > LARGE_SIDE;
  const shown = (label: string | number | undefined, index: number) =>
    !isLarge || index === 0 || Number(label) % 5 === 0 ? label : "";
  const margin = isLarge ? 0.8 : 0.2;
  return (
    <figure class="figure">
      <svg
        role="img"
        aria-label={t("workshop.figure")}
        viewBox={`${-margin} ${-margin} ${columns.length + margin + 0.6} ${rows.length + margin + 0.6}`}
        style={{ width: `${Math.min(2.3 * (columns.length + 0.8), 18)}rem` }}
      >
        <g class={isLarge ? "ranks large" : "ranks"}>
          {columns.map((_, x) => (
            <Label key={x} x={x + 1} y={0.3 - margin / 2}>
              {shown(columnRank?.(x + 1), x)}
            </Label>
          ))}
          {isGrid &&
            rows.map((_, y) => (
              <Label key={y} x={0.25 - margin / 2} y={y + 1}>
                {shown(rowRank?.(y + 1), y)}
              </Label>
            ))}
        </g>
        {cells.map(({ value, x, y }) => (
          <g key={`${x},${y}`} class={isMarked(x, y) ? "square marked" : "square"}>
            <rect x={x - 0.5} y={y - 0.5} width={1} height={1} />
            {game === "binero" && (
              <Label x={x} y={y}>
                {String(value)}
              </Label>
            )}
            {game === "cheese" && value === 1 && (
              <path class="wedge" d={`M${x - 0.32} ${y + 0.24}v-.2l.64-.3v.5z`} />
            )}
          </g>
        ))}
        {game === "maze" && (
          <path
            class="walls"
            d={cells.map(({ value, x, y }) => wallsOf(String(value), x, y)).join("")}
          />
        )}
        <path class="way right" d={pathThrough(placed(example.right_path), -0.1)} />
        <path class="way got" d={pathThrough(placed(example.path), 0.1)} />
        {ends.map(([x, y], rank) => (
          <Label key={rank} class="end" x={x + 1} y={y + 1}>
            {rank === 0 ? "O" : "S"}
          </Label>
        ))}
      </svg>
      <figcaption>
        {isLarge && (
          <span>{t("workshop.figure.size", { rows: rows.length, columns: columns.length })}</span>
        )}
        {ends.length > 0 && <span>{t("workshop.figure.ends")}</span>}
        {example.right_path.length > 1 && (
          <span class="key right">{t("workshop.figure.right")}</span>
        )}
        {example.path.length > 1 && <span class="key got">{t("workshop.figure.got")}</span>}
      </figcaption>
    </figure>
  );
}
