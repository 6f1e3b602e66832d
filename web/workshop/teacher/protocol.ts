// The operations on the class that a teacher is marking. The engine holds one for each exercise.
// Figures are texts, as the teacher types them; an empty one is no figure.

import type { Bot } from "../../shared/replay/bots";
import type { Found, TextFile } from "../engine/protocol";
import type { FunctionReport, Report, Verdict } from "../engine/report";

export interface Line {
  row: number;
  /** It changes with what there is to mark. A pair shares it. */
  edition: number;
  name: string;
  status: Report["status"] | "waiting" | "absent";
  /** The status in words, or why nothing could be run. */
  label: string;
  /** One for each function; none if nothing was run. */
  verdicts: Verdict[];
  has_report: boolean;
  /** One for each criterion. */
  scores: string[];
  points: string;
  provisional: boolean;
  /** True if it is provisional, and has not been accepted as it stands. */
  held_back: boolean;
  has_comment: boolean;
  /** True if the teacher typed a figure or a comment. */
  is_judged: boolean;
  notes: string[];
}

export interface Criterion {
  key: string;
  title: string;
  worth: string;
  by_hand: boolean;
}

export interface ClassView {
  rows: Line[];
  strays: { serial: number; path: string }[];
  notes: string[];
  criteria: Criterion[];
  total: string;
  out_of: string;
  can_undo: boolean;
  can_redo: boolean;
}

export interface PupilFile {
  serial: number;
  path: string;
  kind: "python" | "report" | "other";
  /** As it is marked, as the teacher is typing it, and as it was handed in. */
  text: string;
  draft: string;
  original: string;
  fault: string;
}

/** What became of one file between two versions. */
export interface Moved {
  text: string;
  lines: { added: boolean; number: number; text: string }[];
}

export interface Pupil {
  files: PupilFile[];
  /** The versions that are not marked, the latest last. */
  earlier: { mark: string; moved: Moved[] }[];
  /** The keys of the figures that were typed for other files. */
  outdated: string[];
  /** The path of the file that was marked. */
  marked: string;
  report?: Report;
  /** Only a written question has a `question` and an `answer`. */
  scores: { proposed: string; given: string; grounds: string; question: string; answer: string }[];
  proposed: string;
  given: string;
  comment: string;
  same_as: string[];
}

export interface Overview {
  marked: number;
  /** For each function. */
  right: number[];
  mean: string;
  median: string;
  faults: { pupils: number; name: string; result: FunctionReport }[];
  missed: { pupils: number; text: string }[];
  /** Groups of rows that have the same code. */
  same: number[][];
}

/** `key` is a criterion's, and empty for the whole mark; or the path of a file. */
export type Change =
  | { change: "rename" | "comment"; row: number; text: string }
  | { change: "merge"; row: number; into: number }
  | { change: "split"; row: number; text: string; paths: string[] }
  | { change: "spread" | "remove" | "confirm"; row: number }
  | { change: "restore"; row: number; rank: number }
  | { change: "draft"; row: number; serial: number; text: string }
  | { change: "give"; row: number; serial: number }
  | { change: "choose"; row: number; key: string }
  | { change: "mend" | "figure"; row: number; key: string; text: string }
  | { change: "worth"; key: string; text: string }
  | { change: "add_criterion"; text: string; worth: string }
  | { change: "remove_criterion"; key: string }
  | { change: "undo" | "redo" | "clear" };

export interface Mismatch {
  text: string;
  /** The built-in exercise that the class did, or empty. */
  likelier: string;
}

type Of = { exercise: string };
type Nothing = Record<never, never>;

declare module "../../shared/engine/protocol" {
  interface Operations {
    /** A file's `serial` is `first` plus the rank of its entry. The class keeps those of `serials`. */
    "class.add": {
      request: Of & Found;
      reply: {
        first: number;
        serials: number[];
        /** The PDFs that came inside work files. */
        unfolded: { serial: number; base64: string }[];
        has_news: boolean;
        notes: string[];
        mismatch?: Mismatch;
      };
    };
    /** A class list; or Moodle's grading worksheet, which comes back filled in. */
    "class.table": {
      request: Of & { base64: string };
      reply: { notes: string[]; worksheet?: string };
    };
    "class.change": { request: Of & Change; reply: Nothing };
    /** The work of marking a row, and its result for all the rows of that edition. With no row, it only prepares. */
    "class.begin": { request: Of & { row?: number }; reply: { number: number } };
    "class.finish": { request: Of & { number: number; edition: number }; reply: Nothing };
    "class.view": { request: Of; reply: ClassView };
    "class.pupil": { request: Of & { row: number }; reply: Pupil };
    /** What to run to play a pupil's game. */
    "class.game": {
      request: Of & { row: number };
      reply: { main: string; files: Record<string, string>; data: Record<string, string> };
    };
    "class.overview": { request: Of; reply: Overview };
    /** False for Python, and for what may be the data of the `programs` that came with it. */
    "class.is_table": {
      request: { name: string; base64: string; programs: string[] };
      reply: { is_table: boolean };
    };
    "class.column": { request: Of; reply: { text: string; notes: string[] } };
    "class.accept": { request: Of; reply: Nothing };
    "class.csv": { request: Of & { commas: boolean }; reply: { text: string } };
    "class.sheets": { request: Of; reply: { files: TextFile[]; note: string } };
    "class.print": { request: Of & { row?: number }; reply: { html: string } };
    "class.save": {
      request: Of;
      reply: { text: string; files: { serial: number; path: string }[] };
    };
    "class.open": {
      request: Of & { text: string; checksums?: { serial: number; checksum: string }[] };
      reply: Nothing;
    };
    /** Moves the class of the exercise `from` to its corrected version. */
    "class.carry": { request: Of & { from: string }; reply: Nothing };
    /** For each pupil who handed something in, the version that was marked. */
    "class.programs": { request: Of; reply: { programs: Bot[] } };
  }
}
