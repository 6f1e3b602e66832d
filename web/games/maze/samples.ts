import type { Ask } from "../../shared/engine/protocol";

export function samples(ask: Ask): void {
  const wanted = { game: "maze", rows: 4, columns: 4, level: "hard", seed: "1" } as const;
  const { save, code } = ask("new", { ...wanted, mode: "exit", algorithm: "kruskal", loops: 50 });
  ask("act", { save, line: "hint", options: { chalk: true } });
  const { steps } = ask("maze.explore", { code, explorer: "depth" });
  ask("act", { save, line: steps.map(({ direction }) => direction).join(" ") });

  ask("maze.edit", { code });
  const { draft } = ask("maze.edit", { rows: 2, columns: 3 });
  const { file = "" } = ask("maze.edit", {
    draft,
    toggle: { cell: [0, 0], side: "right" },
    format: "lists",
  });
  ask("open", { game: "maze", text: JSON.stringify(draft.walls), mode: "exit", seed: "7" });
  ask("open", { game: "maze", text: file, seed: "7" });
  const roles = { wall: "w,v", floor: "f,c", start_mark: "y", exit_mark: "k" };
  ask("open", { game: "maze", text: "wwvwv\nwyfcw\nwvwfw\nwkcfv\nwwvww", seed: "7", ...roles });
}
