import type { Stoppable } from "../../shared/replay/bots";
import { runJob } from "./marking";
import { type Running, useRunning } from "./useRunning";

/** `useRunning` for a game's own work, which only sees a way to run the engine's jobs. */
export function useStoppable<Result>(): Stoppable<Result> & Pick<Running<Result>, "reset"> {
  const running = useRunning<Result>();
  return {
    ...running,
    start: (work) => running.start((signal) => work((job) => runJob(job, signal))),
  };
}
