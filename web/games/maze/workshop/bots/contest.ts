import { ask } from "../../../../shared/engine/client";
import type { Bot, RunJob } from "../../../../shared/replay/bots";
import { playAll } from "./bout";
import type { BotRun, Field, Ranking, Score } from "./protocol";
import type { Racer } from "./Race";

/** Each interpreter may take half a gigabyte. */
const MOST_AT_ONCE = 4;

export interface Contest {
  field: Field;
  bots: Bot[];
  /** In the order of `bots`, like `scores`. */
  runs: BotRun[][];
  scores: Score[];
}

function scoreOf({ pupil }: Bot, runs: BotRun[]): Score {
  const lost = runs.findIndex(({ finished }) => !finished);
  return {
    pupil,
    finished: runs.filter(({ finished }) => finished).length,
    hits: runs.reduce((sum, { hits }) => sum + hits, 0),
    first_lost: lost + 1,
    error: runs[lost]?.error ?? "",
  };
}

/** Has every bot play the same mazes, and tells `onPlayed` how many have. */
export async function hold(
  field: Field,
  bots: Bot[],
  runJob: RunJob,
  onPlayed: (count: number) => void,
): Promise<Contest> {
  const runs: BotRun[][] = bots.map(() => []);
  const waiting = bots.entries();
  let played = 0;
  const work = async (): Promise<void> => {
    for (const [index, { sources, fault }] of waiting) {
      runs[index] = await playAll({ ...field, sources, fault }, runJob);
      onPlayed(++played);
    }
  };
  const length = Math.max(1, Math.min(MOST_AT_ONCE, navigator.hardwareConcurrency - 1));
  await Promise.all(Array.from({ length }, work));
  return { field, bots, runs, scores: bots.map((bot, index) => scoreOf(bot, runs[index] ?? [])) };
}

export function rankingOf({ field, scores }: Contest): Ranking {
  return ask("maze.ranking", { ...field, bots: scores });
}

/** The runs of some of the bots in maze `index`. */
export function racersOf(
  { field, bots, runs }: Contest,
  entered: number[],
  index: number,
): Racer[] {
  return entered.map((bot) => {
    const { moves = "", hits = 0, finished = false } = runs[bot]?.[index] ?? {};
    const { steps } = ask("maze.scene", { ...field, index, moves });
    return { name: bots[bot]?.pupil ?? "", steps, moves: moves.length, hits, finished };
  });
}
