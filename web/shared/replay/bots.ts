// What a game gives the workshop if pupils' programs can play it.

import type { JSX } from "preact";

export interface Source {
  path: string;
  text: string;
}

/** What one of the engine's jobs did, in the form that the engine takes back. */
export interface JobRun {
  output: string;
  tries: string;
  /** Why the page ended the job, if it did: src/marking/run/events.hpp. */
  cutoff: "none" | "slow" | "overrun" | "stack";
}

/** Does a job in a new interpreter. Rejects if the work is stopped. */
export type RunJob = (job: string) => Promise<JobRun>;

/** Shows one of the engine's sentences. */
export type Say = (text: string) => JSX.Element;

export interface ReplayTools {
  say: Say;
  /** Marks a line of the bot's main file; 0 for none. */
  point(line: number, isFaulty: boolean): void;
}

export interface Bot {
  pupil: string;
  /** The main file first. */
  sources: Source[];
  /** Why there is nothing to run. */
  fault?: string;
}

/** Work that takes a while, and that the desk can stop. */
export interface Stoppable<Result> {
  running: boolean;
  done?: Result;
  failure: string;
  start(work: (run: RunJob) => Promise<Result>): void;
  stop(): void;
}

export interface ArenaProps {
  /** The settings of the exercise's trial. */
  trial: string;
  /** It is the same list for as long as the class does not change. */
  bots: Bot[];
  /** True until the marking has said which version of each bot counts. */
  isWaiting: boolean;
  /** The arena's settings and ranking last as long as this object. */
  owner: object;
  useStoppable<Result>(): Stoppable<Result>;
  say: Say;
}

export interface Bots {
  /** The share codes of a trial's puzzles, and what `new` and `open` need to give others. */
  puzzles(trial: string): { codes: string[]; options: object };
  /** The puzzle before any run. */
  still(code: string): JSX.Element;
  /** Has a bot play a puzzle, and gives the way to show its replay. */
  play(code: string, sources: Source[], run: RunJob): Promise<(tools: ReplayTools) => JSX.Element>;
  Arena(props: ArenaProps): JSX.Element;
}
