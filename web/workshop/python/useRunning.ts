import { useEffect, useRef, useState } from "preact/hooks";
import { engineState } from "../../shared/engine/client";
import { complete, explainFailure, forgetting } from "./marking";

interface State<Result> {
  running: boolean;
  done?: Result;
  /** Why it could not be done. */
  failure: string;
}

export interface Running<Result> extends State<Result> {
  start(work: (signal: AbortSignal) => Promise<Result>): void;
  stop(): void;
  /** Stops, and drops the result too. */
  reset(): void;
}

/** Work that takes a while. Starting drops the last result; starting again, or leaving, stops it. */
export function useRunning<Result>(): Running<Result> {
  const [state, setState] = useState<State<Result>>({ running: false, failure: "" });
  const current = useRef(new AbortController());
  const stop = (): void => {
    current.current.abort();
    setState((state) => ({ ...state, running: false }));
  };
  const reset = (running = false): AbortController => {
    current.current.abort();
    current.current = new AbortController();
    setState({ running, failure: "" });
    return current.current;
  };
  useEffect(() => () => current.current.abort(), []);
  const start: Running<Result>["start"] = async (work) => {
    const run = reset(true);
    const outcome = await work(run.signal).then(
      (done) => ({ done, failure: "" }),
      (error) => ({ failure: explainFailure(error) }),
    );
    if (current.current === run) {
      setState({ running: false, ...outcome });
    }
  };
  return { ...state, start, stop, reset: () => reset() };
}

type RunningBatch<About> = Omit<Running<{ number: number; about: About }>, "start"> & {
  /** `begin` asks the engine for the batch's number. `about` comes back with the result. */
  start(about: About, begin: () => { number: number } | Promise<{ number: number }>): void;
};

/** `useRunning` for one of the engine's batches, whose number is forgotten along with its result. */
export function useBatch<About>(): RunningBatch<About> {
  const running = useRunning<{ number: number; about: About }>();
  const kept = running.done?.number;
  useEffect(() => (kept === undefined ? undefined : forgetting(kept)), [running.done]);
  useEffect(() => engineState.subscribe(running.reset), []);
  const start: RunningBatch<About>["start"] = (about, begin) =>
    running.start(async (signal) => {
      const { number } = await begin();
      const forget = forgetting(number);
      await complete(number, signal).catch((error) => {
        forget();
        throw error;
      });
      return { number, about };
    });
  return { ...running, start };
}
