import { ask } from "../../../../shared/engine/client";
import type { Bot, RunJob } from "../../../../shared/replay/bots";
import type { BotRun, Mazes } from "./protocol";

/** What bots/python/player.py notes for a replay. A note or a print starts with the moves before it. */
export interface Film {
  lines: number[];
  notes: [number, number, number, string][];
  prints: [number, string][];
}

type Entry = Mazes & Omit<Bot, "pupil"> & { film?: boolean };

/** Has one bot play every maze. */
export async function playAll(entry: Entry, runJob: RunJob): Promise<BotRun[]> {
  const runs: BotRun[] = [];
  for (let reply = ask("maze.bot", entry); reply.standing; runs.push(...reply.runs)) {
    const run = reply.job === null ? undefined : await runJob(reply.job);
    reply = ask("maze.bot", { ...entry, standing: reply.standing, run });
  }
  return runs;
}

/** The film in a job's output. A run that brought Python down has none. */
export function filmIn(output: string): Film | undefined {
  const line = output.split("\n").find((each) => each.startsWith('{"event":"film"'));
  return line === undefined ? undefined : JSON.parse(line);
}
