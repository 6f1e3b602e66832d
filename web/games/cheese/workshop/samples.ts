import type { Ask } from "../../../shared/engine/protocol";

export const engine = "workshop";

export function samples(ask: Ask): void {
  const grid = "[[0, 1, 2]]";
  ask("cheese.path", { grid, got: "[[1, 1], [1, 2], [1, 3]]" });
  ask("cheese.path", { grid, got: "[[1, 1], [1, 3]]" });
}
