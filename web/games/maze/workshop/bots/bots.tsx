import { ask } from "../../../../shared/engine/client";
import type { Bots, JobRun } from "../../../../shared/replay/bots";
import { Arena } from "./Arena";
import { type Film, filmIn, playAll } from "./bout";
import { Track } from "./Track";
import { Watch } from "./Watch";

export const bots: Bots = {
  puzzles(settings) {
    const { codes, mode } = ask("maze.trial", { settings });
    return { codes, options: { mode } };
  },
  still: (code) => (
    <Track maze={ask("maze.scene", { code, index: 0, moves: "" })} steps={[]} hasWalls />
  ),
  async play(code, sources, runJob) {
    let film: Film | undefined;
    const filming = async (job: string): Promise<JobRun> => {
      const done = await runJob(job);
      film = filmIn(done.output);
      return done;
    };
    const [run = { moves: "", hits: 0, finished: false }] = await playAll(
      { code, sources, film: true },
      filming,
    );
    const { steps, ...maze } = ask("maze.scene", { code, index: 0, moves: run.moves });
    const recorded = { maze, run, steps, film };
    return (tools) => <Watch recorded={recorded} {...tools} />;
  },
  Arena,
};
