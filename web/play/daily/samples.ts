import type { Ask } from "../../shared/engine/protocol";

export function samples(ask: Ask): void {
  const now = { ms: Date.UTC(2027, 0, 4), offset_minutes: 60 };
  const games = Object.keys(ask("catalogue", {}).offers).filter((name) => !name.includes("/"));
  for (const game of games) {
    const { save, begun } = ask("daily.open", { game, attempts: [], now, day: "2026-12-28" });
    const finish = { ms: now.ms, helped: true, faults: 1, elapsed_ms: 5 };
    const attempts = [JSON.stringify({ ...begun?.attempt, finish }), "{}"];
    ask("daily", { game, attempts, now, day: "2026-12-28" });
    ask("daily", { game, attempts, now });
    ask("daily.finish", { attempts, now, save });
  }
}
