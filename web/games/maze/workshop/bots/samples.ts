import type { Ask } from "../../../../shared/engine/protocol";

export const engine = "workshop";

export function samples(ask: Ask): void {
  const [code = ""] = ask("maze.trial", { settings: "sizes=3 count=1" }).codes;
  const bot = { code, sources: [{ path: "robot.py", text: "" }] };
  const standing = ask("maze.bot", bot).standing ?? [];
  const output = '{"event":"start"}\n{"event":"run","stop":"slow","file":"robot.py","line":2}\n';
  ask("maze.bot", { ...bot, standing, run: { output, tries: "z|", cutoff: "none" } });
  ask("maze.bot", { ...bot, film: true });
  const field = { mode: "exit", size: 6, count: 30, seed: "1" } as const;
  const fault = "?";
  ask("maze.bot", { ...field, sources: [], fault, standing });
  ask("maze.bot", { ...field, sources: bot.sources });
  ask("maze.scene", { ...field, index: 25, moves: "zq" });
  ask("maze.scene", { code, index: 0, moves: "" });
  const bots = [{ pupil: "Ada", finished: 1, hits: 4, first_lost: 2, error: "?" }];
  ask("maze.ranking", { ...field, bots });
}
