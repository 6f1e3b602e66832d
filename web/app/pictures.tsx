// A small picture of each game's board, for the start screen.

import type { JSX } from "preact";
import type { GameName, XY } from "../shared/engine/views";
import { Sprite, trail } from "../shared/ui/drawings";

const DIGITS = ["10.1.0", ".1.01.", "0.1..1", "1.0.10"];
const GUESSES = ["0,1", "3,1", "2,2", "4,3"];

function cellsOf(rows: string[], wanted: RegExp): { at: XY; mark: string }[] {
  return rows
    .flatMap((row, y) => [...row].map((mark, x) => ({ at: [x, y] as XY, mark })))
    .filter(({ mark }) => wanted.test(mark));
}

const CONTENTS: Record<GameName, () => JSX.Element> = {
  binero: () => (
    <g class="binero">
      {cellsOf(DIGITS, /[01]/).map(({ at, mark }) => (
        <g
          key={String(at)}
          class={`digit-${mark} ${GUESSES.includes(String(at)) ? "" : "clue"}`}
          transform={`translate(${at[0] * 100} ${at[1] * 100})`}
        >
          <rect x="1" y="1" width="98" height="98" />
          <text x="50" y="50">
            {mark}
          </text>
        </g>
      ))}
    </g>
  ),
  maze: () => (
    <>
      {cellsOf(["..****", "*.****", "*...**", "******"], /\*/).map(({ at }) => (
        <Sprite key={String(at)} name="star" at={at} />
      ))}
      <path class="passages" d="M50 50h100v200h200" />
      <path class="walls" d="M200 0v200M100 300h100M0 100h100" />
      <path class="walls struck" d="M400 200v100" />
      <Sprite name="walker" at={[3, 2]} />
    </>
  ),
  cheese: () => (
    <>
      <Sprite name="burrow" at={[5, 3]} />
      {cellsOf(["...F.F", "F...F.", "...FF.", ".FF..."], /F/).map(({ at }) => (
        <Sprite key={String(at)} name="cheese" at={at} />
      ))}
      <path
        class="path-played"
        d={trail([
          [0, 0],
          [1, 0],
          [1, 1],
          [2, 1],
        ])}
      />
      <Sprite name="remy" at={[2, 1]} />
    </>
  ),
};

export function Picture({ game }: { game: GameName }): JSX.Element {
  return (
    <svg class="picture" viewBox="0 0 600 400" aria-hidden="true">
      <path
        class="ruling"
        d="M100 0v400M200 0v400M300 0v400M400 0v400M500 0v400M0 100h600M0 200h600M0 300h600"
      />
      {CONTENTS[game]()}
    </svg>
  );
}
