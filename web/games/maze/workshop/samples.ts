import type { Ask } from "../../../shared/engine/protocol";

export const engine = "workshop";

export function samples(ask: Ask): void {
  ask("maze.route", { call: '[[["1011", "0111"]], [0, 0], [1, 0]]', got: '"dd"' });
}
