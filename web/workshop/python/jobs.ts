// The jobs of desk/start.py, and the events that they send back.

import type { Place, PythonError, Recording } from "../../shared/replay/recording";
import type { Job } from "./messages";

export interface Project {
  /** The text of each file, by path. */
  files: Record<string, string>;
  main: string;
}

/** Runs a file, defines its names in silence, or runs a command; with what it has met so far. */
export type Entry = ({ run: Project } | { load: Project } | { command: string }) & {
  answers: string[];
  clocks: number[];
};

/** Python source for the values that a call may name. */
export type Given = Record<string, string>;

type DeskJob =
  | { do: "console"; seed: number; past: Entry[]; entry: Entry }
  | { do: "record"; project: Project; call: string; given: Given }
  | { do: "measure"; project: Project; call: string; grids: Given[] };

export interface DeskEvent {
  output?: string;
  /** The line that is running. */
  place?: Place | null;
  /** The interpreter ends: the program waits for a line, or has printed this many characters. */
  asks?: true;
  flood?: number;
  clocks?: number[];
  /** The command needs more lines. */
  incomplete?: true;
  error?: PythonError;
  recording?: Recording;
  /** The steps taken on the next grid; or the limit, which a call that `stopped` may have met. */
  count?: number;
  most?: number;
  stopped?: "slow" | "input";
}

export function deskJob(job: DeskJob): Job {
  return { program: "from desk.start import serve", text: JSON.stringify(job) };
}

/** Gives `onEvent` the event of each line. */
export function events(onEvent: (event: DeskEvent) => void): (line: string) => void {
  // Python gives the files their full names, which the pupil never sees.
  const local = (key: string, value: unknown): unknown =>
    key === "file" && typeof value === "string" ? value.replace("/home/pyodide/", "") : value;
  return (line) => onEvent(JSON.parse(line, line.includes('"file"') ? local : undefined));
}
