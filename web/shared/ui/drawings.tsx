// Our drawings. Each is 100 units wide, like a cell of a board's overlay.

import type { JSX } from "preact";

/** Each is made once, which spares Preact from comparing the hundreds on a large board. */
const DRAWINGS = {
  remy: (
    <g class="outlined">
      <circle class="fur" cx="24" cy="28" r="19" />
      <circle class="fur" cx="76" cy="28" r="19" />
      <circle class="ear" cx="25" cy="29" r="11" />
      <circle class="ear" cx="75" cy="29" r="11" />
      <path class="scarf" d="M28 74q22 12 44 0l2 9-9 5 6 8-14-2-2-4q-18 1-29-7z" />
      <path class="fur" d="M50 27c18 0 29 13 29 28S62 84 50 84 21 70 21 55s11-28 29-28z" />
      <path class="scarf" d="M37 30c0-17 26-17 26 0q-13-4-26 0z" />
      <ellipse class="eye" cx="39" cy="53" rx="3.8" ry="5" />
      <ellipse class="eye" cx="61" cy="53" rx="3.8" ry="5" />
      <ellipse class="nose" cx="50" cy="66" rx="5.5" ry="4" />
      <path class="smile" d="M43 74q4 3 7-2 3 5 7 2" />
      <path class="whiskers" d="M30 64 9 61m22 9-19 5m58-11 21-3m-22 9 19 5" />
    </g>
  ),
  cheese: (
    <g class="outlined">
      <path class="cheese-top" d="M16 50 60 23q19 6 24 22z" />
      <path class="cheese-side" d="m16 50 68-5v28l-68 5v-8a5 5 0 0 0 0-11z" />
      <circle class="hole" cx="37" cy="63" r="5.5" />
      <circle class="hole" cx="56" cy="57" r="3.5" />
      <circle class="hole" cx="70" cy="64" r="5" />
      <ellipse class="hole" cx="59" cy="37" rx="6" ry="3" />
    </g>
  ),
  burrow: (
    <g>
      <path class="skirting" d="M4 58h92v26H4zM4 66h92" />
      <path class="burrow" d="M23 84V56a27 27 0 0 1 54 0v28z" />
      <path class="peek" d="M43 62v4m14-4v4" />
    </g>
  ),
  star: (
    <path class="star" d="m50 29 6.5 14 15 2-11 10.5 3 15L50 63l-13.5 7.5 3-15-11-10.5 15-2z" />
  ),
  walker: (
    <g>
      <circle class="walker" cx="50" cy="50" r="30" />
      <path class="walker-face" d="M41 42v5m18-5v5M40 58q10 9 20 0" />
    </g>
  ),
  flag: (
    <g>
      <path class="flag" d="M34 20h42L65 36l11 16H34z" />
      <path class="pole" d="M34 18v64m-10 0h20" />
    </g>
  ),
  hopscotch: (
    <g class="hopscotch">
      <path d="M38.5 27h23v23h-23zM38.5 73h23v23h-23z" />
      <path class="tile-1" d="M27 50h23v23H27zM50 4h23v23H50z" />
      <path class="tile-0" d="M50 50h23v23H50zM27 4h23v23H27z" />
      <text x="50 50" y="90 44">
        14
      </text>
      <text class="on-tile" x="38.5 61.5 38.5 61.5" y="67 67 21 21">
        2356
      </text>
    </g>
  ),
};

export type DrawingName = keyof typeof DRAWINGS;

/** A drawing among text or in a cell; CSS gives its size. */
export function Drawing({ name }: { name: DrawingName }): JSX.Element {
  return (
    <svg class="drawing" viewBox="0 0 100 100" aria-hidden="true">
      {DRAWINGS[name]}
    </svg>
  );
}

interface SpriteProps {
  name: DrawingName;
  /** The column and the row, from 0. */
  at?: [number, number];
  class?: string;
}

/** A drawing on a cell of an overlay. */
export function Sprite({ name, at = [0, 0], class: kind }: SpriteProps): JSX.Element {
  return (
    <g transform={`translate(${at[0] * 100} ${at[1] * 100})`}>
      <g class={kind}>{DRAWINGS[name]}</g>
    </g>
  );
}

/** A line through the middle of these cells, given as column and row from 0. */
export function trail(cells: [number, number][], shift = 0): string {
  const points = cells.map(([x, y]) => `${x * 100 + 50 + shift} ${y * 100 + 50 - shift}`);
  return points.length > 0 ? `M${points.join("L")}` : "";
}
