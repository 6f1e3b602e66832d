// Where the lesson's grids come from.

import type { Category } from "../../../play/results";
import { ask, randomSeed } from "../../../shared/engine/client";
import { go } from "../../../shared/ui/route";

/** Small enough to fill by hand in two minutes. */
export const SMALL_TRAP: Category = { game: "cheese", rows: 5, columns: 5, level: "easy" };

/** The code of a new trap. */
export async function newTrap(wanted: Category): Promise<string> {
  return (await ask("new", { ...wanted, seed: randomSeed() })).code;
}

/** The code of the table in the 2021 NSI specimen paper. */
export async function examTable(): Promise<string> {
  const text = "4 1 1 3\n2 0 2 1\n3 1 5 1";
  return (await ask("cheese.read", { text, count_start: true })).code;
}

/** Puts the grid in the address, where a reload or a link finds it. */
export function teach(code: string, replace = false): void {
  go(`lesson/${code}`, replace);
}
