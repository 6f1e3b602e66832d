// The puzzles whose answer the player has seen, so that playing one again is a second try.

import type { View } from "../shared/engine/views";
import { type Fields, read, write } from "../shared/storage/local";

const NAMES_KEPT = 500;

function interpret({ names }: Fields): string[] | null {
  return Array.isArray(names) && names.every((name) => typeof name === "string") ? names : null;
}

/** A library maze has the same walls in both modes, and so a name that its two codes share. */
function namesOf(code: string, view?: View): string[] {
  const numbered = view?.game === "maze" && view.number !== null;
  return numbered ? [code, `maze/${view.height}/${view.level}/${view.number}`] : [code];
}

export function noteSeen(code: string, view?: View): void {
  const names = new Set([...namesOf(code, view), ...(read("seen", interpret) ?? [])]);
  write("seen", { names: [...names].slice(0, NAMES_KEPT) });
}

export function wasSeen(code: string, view: View): boolean {
  const names = read("seen", interpret) ?? [];
  return namesOf(code, view).some((name) => names.includes(name));
}
