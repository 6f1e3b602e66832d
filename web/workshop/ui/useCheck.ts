import { useEffect, useRef, useState } from "preact/hooks";
import type { Draft } from "../draft";
import { ask } from "../engine";
import { mark } from "../python/runner";
import type { Game } from "../report";

export interface Check {
  running: boolean;
  /** The last marking that finished, and the text that it was about. */
  done?: { number: number; text: string };
  /** Why Python could not be run. */
  failure?: string;
  start(sources: Draft): void;
  stop(): void;
}

/** Checks a pupil's draft. Starting again, or leaving, stops the check under way. */
export function useCheck(game: Game): Check {
  const [state, setState] = useState<Omit<Check, "start" | "stop">>({ running: false });
  const current = useRef<AbortController | undefined>(undefined);
  const stop = (): void => current.current?.abort();
  useEffect(() => stop, []);
  useEffect(() => {
    const number = state.done?.number;
    return () => number === undefined || ask("forget", { number });
  }, [state.done]);

  const start = async (sources: Draft): Promise<void> => {
    stop();
    const run = new AbortController();
    current.current = run;
    setState(({ done }) => ({ done, running: true }));
    const number = ask("begin_sources", { game, sources });
    try {
      await mark(number, run.signal);
      setState({ running: false, done: { number, text: sources[0].text } });
    } catch (error) {
      ask("forget", { number });
      if (current.current === run) {
        const failure = run.signal.aborted ? undefined : String(error);
        setState(({ done }) => ({ done, running: false, failure }));
      }
    }
  };
  return { ...state, start, stop };
}
