// How a run is cut into the steps of a replay.

import type { MazeStep } from "../../board/view";

/** By `tries`, a walk through passages already taken is one with the try that ends it. */
export type Pace = "moves" | "tries";
export const PACES = {
  moves: "workshop.bot.pace.moves",
  tries: "workshop.bot.pace.tries",
} as const;

const PLAY_MS = { whole: 25_000, fastest: 25, slowest: 400 };

/** How many moves have been made at each step of the replay. */
export function stopsOf(steps: MazeStep[], pace: Pace): number[] {
  const taken = new Set<string>();
  const stops = [0];
  for (const [index, { from, to, hit }] of steps.entries()) {
    const passage = [from, to].sort().join(" ");
    if (pace === "moves" || hit || !taken.has(passage) || index === steps.length - 1) {
      stops.push(index + 1);
    }
    if (!hit) {
      taken.add(passage);
    }
  }
  return stops;
}

export function delayFor(count: number): number {
  return Math.max(PLAY_MS.fastest, Math.min(PLAY_MS.slowest, PLAY_MS.whole / count));
}

export function hitsIn(steps: MazeStep[]): number {
  return steps.filter(({ hit }) => hit).length;
}
