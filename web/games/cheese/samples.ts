import type { Ask } from "../../shared/engine/protocol";

export function samples(ask: Ask): void {
  const table = { text: "4 1\n2 0", count_start: true, minimise: true };
  const { save } = ask("open", { ...table, game: "cheese", seed: "1" });
  ask("act", { save, line: "hint" });
  ask("act", { save, line: "down right" });

  const { code } = ask("cheese.read", table);
  ask("cheese.lesson", { code, from_zero: true });
  ask("cheese.answer", { code, from_zero: true, cell: [1, 2], entry: "5" });
  ask("cheese.answer", { code, cell: [2, 2], back_to: [2, 1] });
  ask("cheese.compare", { code });
}
