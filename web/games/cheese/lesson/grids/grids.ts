// Where the lesson's grids come from.

import type { Category } from "../../../../play/protocol";
import { ask, randomSeed } from "../../../../shared/engine/client";

/** Small enough to fill by hand in two minutes. */
export const SMALL_TRAP: Category = { game: "cheese", rows: 5, columns: 5, level: "easy" };

/** The code of a new trap. */
export function newTrap(wanted: Category): string {
  return ask("new", { ...wanted, seed: randomSeed() }).code;
}

/** The code of the table in the 2021 NSI specimen paper. */
export function examTable(): string {
  return ask("cheese.read", { text: "4 1 1 3\n2 0 2 1\n3 1 5 1", count_start: true }).code;
}
