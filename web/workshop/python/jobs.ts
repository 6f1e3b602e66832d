// The jobs of desk/start.py, and the events that they send back.

import type { SentenceKey } from "../../shared/engine/sentences";
import type { Place, PythonError, Recording } from "../../shared/replay/recording";
import type { Dialogue } from "../../shared/replay/stage";
import type { Frame } from "../window/protocol";
import type { Job } from "./messages";

export interface Project {
  /** The text of each file, by path. */
  files: Record<string, string>;
  /** Its other files, in base64. */
  data?: Record<string, string>;
  main: string;
}

/** A sentence for the console, about a line if there is one. */
export interface Note {
  note: SentenceKey;
  values?: Record<string, string | number>;
  place?: Place;
  isFault?: boolean;
}

/** Runs a file, defines its names in silence, or runs a command; with what it has met so far. */
export type Entry = ({ run: Project } | { load: Project } | { command: string }) & {
  answers: string[];
  clocks: number[];
};

/** Python source for the values that a call may name. */
export type Given = Record<string, string>;

type DeskJob =
  | { do: "console"; seed: number; past: Entry[]; entry: Entry; words: Record<string, string> }
  | {
      do: "record";
      project: Project;
      call: string;
      given: Given;
      tests: string;
      dialogue?: Dialogue;
    }
  | { do: "measure"; project: Project; call: string; grids: Given[] };

export interface DeskEvent {
  output?: string;
  /** The line that is running. */
  place?: Place | null;
  /** The interpreter ends: the program waits for a line, or has printed this many characters. */
  asks?: true;
  flood?: number;
  /** The program waits for a line, and its interpreter goes on. */
  listens?: true;
  clocks?: number[];
  answers?: string[];
  frame?: Frame;
  note?: Note;
  /** An error in a callback, after which the window goes on. */
  mishap?: PythonError;
  /** The program ended on something that our Tk lacks, which a note has named. */
  lacked?: true;
  /** A file's path, and its new content in base64; null if it was removed. */
  written?: [string, string | null];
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
  const listens = job.do === "console" || undefined;
  return { program: "from desk.start import serve", text: JSON.stringify(job), listens };
}

/** Gives `onEvent` the event of each line. */
export function events(onEvent: (event: DeskEvent) => void): (line: string) => void {
  // Python gives the files their full names, which the pupil never sees.
  const local = (key: string, value: unknown): unknown =>
    key === "file" && typeof value === "string" ? value.replace("/home/pyodide/", "") : value;
  return (line) => onEvent(JSON.parse(line, line.includes('"file"') ? local : undefined));
}
