// What is drawn over a maze's cells.

import type { JSX } from "preact";
import { type Direction, OFFSETS, same, trail, type XY } from "../../../shared/board/geometry";
import type { MazeStep, Walls } from "./view";

/** In the order of a cell's four characters. */
export const SIDES: Direction[] = ["left", "right", "up", "down"];

/** The middle of a cell's side, in the overlay's units. */
function middleOf([x, y]: XY, side: Direction): XY {
  const [dx, dy] = OFFSETS[side];
  return [x * 100 + 50 + dx * 50, y * 100 + 50 + dy * 50];
}

export function edge(cell: XY, side: Direction): string {
  const [x, y] = middleOf(cell, side);
  return side === "left" || side === "right" ? `M${x} ${y - 50}v100` : `M${x - 50} ${y}h100`;
}

/** One path made of a piece for each side that is in `state`. */
function piecesFor(
  walls: Walls,
  state: string,
  piece: (cell: XY, side: Direction) => string,
): string {
  return walls
    .flatMap((row, y) =>
      row.flatMap((cell, x) =>
        SIDES.map((side, index) => (cell[index] === state ? piece([x, y], side) : "")),
      ),
    )
    .join("");
}

export function WallLines({ walls }: { walls: Walls }): JSX.Element {
  return <path class="walls" d={piecesFor(walls, "1", edge)} />;
}

/** The chalk's lines through the sides that are known to be open. */
export function Passages({ known }: { known: Walls }): JSX.Element {
  const half = (cell: XY, side: Direction): string =>
    `${trail([cell])}L${middleOf(cell, side).join(" ")}`;
  return <path class="passages" d={piecesFor(known, "0", half)} />;
}

/** The way that was walked, and a cross on each wall that was hit, with a count if more than once. */
export function Run({ steps }: { steps: MazeStep[] }): JSX.Element {
  const walked = new Set(steps.filter(({ hit }) => !hit).map(({ from, to }) => trail([from, to])));
  const hits = new Map<string, number>();
  for (const { from, direction } of steps.filter(({ hit }) => hit)) {
    const place = middleOf(from, direction).join(" ");
    hits.set(place, (hits.get(place) ?? 0) + 1);
  }
  return (
    <>
      <path class="path-walked" d={[...walked].join("")} />
      {[...hits].map(([place, count]) => (
        <g key={place} class="hit" transform={`translate(${place})`}>
          <circle r="17" />
          {count > 1 ? <text>{count}</text> : <path d="m-7-7 14 14m0-14-14 14" />}
        </g>
      ))}
    </>
  );
}

/** The points that the figure passes: after a hit it bumps, and may then be sent back. */
export function wayOf(steps: MazeStep[]): XY[] {
  const points = steps.flatMap(({ from, direction, hit, to }): XY[] => {
    const [dx, dy] = OFFSETS[direction];
    const bump: XY = [from[0] + dx * 0.25, from[1] + dy * 0.25];
    if (!hit) {
      return [to];
    }
    return same(from, to)
      ? [bump, to]
      : [bump, from, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], to];
  });
  return steps[0] ? [steps[0].from, ...points] : [];
}
