import type { JSX } from "preact";
import { Drawing } from "../../shared/board/drawings";
import { range } from "../../shared/board/geometry";
import "./celebration.css";

const PIECES = 56;
/** In degrees. Turning by it spreads the pieces evenly, with no pattern that the eye can see. */
const GOLDEN_ANGLE = 137.5;

export const MEDAL = (
  <g class="medal">
    <path class="ribbon" d="M33 58 22 93l14-4 9 9 8-32zM67 58l11 35-14-4-9 9-8-32z" />
    <circle cx="50" cy="39" r="35" />
    <path
      class="emblem"
      d="m50 16 7 14.5 15.5 2-11.5 11 3 15.5-14-7.5-14 7.5 3-15.5-11.5-11 15.5-2z"
    />
  </g>
);

const CONFETTI = range(PIECES).map((index) => {
  const angle = (index * GOLDEN_ANGLE * Math.PI) / 180;
  const reach = 14 + 38 * Math.sqrt(index / PIECES);
  const flight = {
    "--across": `${reach * Math.cos(angle)}px`,
    "--down": `${reach * Math.sin(angle) - 8}px`,
    "--spin": `${((index % 7) - 3) * 170 + 90}deg`,
    animationDelay: `${(index % 5) * 40}ms`,
  };
  return <rect key={index} x="48.8" y="49.3" width="2.4" height="1.4" style={flight} />;
});

/** Two seconds of confetti around a medal. It takes no click, and leaves the board as it was. */
export function Celebration(): JSX.Element {
  return (
    <div class="celebration" aria-hidden="true">
      <svg class="confetti" viewBox="0 0 100 100" aria-hidden="true">
        {CONFETTI}
      </svg>
      <Drawing drawing={MEDAL} />
    </div>
  );
}
