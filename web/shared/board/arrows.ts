// The keys that mean a direction.

import type { Direction } from "./geometry";

const ARROWS: Record<string, Direction> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};

/** By place on the keyboard: WASD on a QWERTY, and the same four keys, ZQSD, on an AZERTY. */
const LETTERS: Record<string, Direction> = {
  KeyA: "left",
  KeyD: "right",
  KeyW: "up",
  KeyS: "down",
};

export function arrowOf(event: KeyboardEvent): Direction | undefined {
  return ARROWS[event.key];
}

export function directionOf(event: KeyboardEvent): Direction | undefined {
  return event.ctrlKey || event.metaKey ? undefined : (arrowOf(event) ?? LETTERS[event.code]);
}
