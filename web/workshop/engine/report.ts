// The report of `marelle mark --json`, which docs/marking.md describes.

import type { Place } from "../../shared/replay/recording";
import type { Example } from "../../shared/replay/stage";

export type Verdict =
  "right" | "wrong" | "missing" | "raised" | "too_slow" | "unmarked" | "unjudged";

export interface FunctionReport {
  passed: boolean;
  verdict: Verdict;
  cases: number;
  passed_cases: number;
  example?: Example;
  /** The share code of the puzzle on which a bot did worst. */
  puzzle?: string;
  text?: string;
  line?: number;
  notes: string[];
  docstring: boolean;
  assertions: number;
  calls: string[];
}

export interface OwnTests {
  count: number;
  sound: boolean;
  bugs: number;
  caught: number;
  missed: string[];
  unsound: Place[];
  /** The first few that fail on the pupil's functions, once those are all right. */
  failing: Place[];
  set_aside: (Place & { text: string })[];
  text: string;
}

export interface WindowReport {
  verdict: "works" | "wrong" | "same" | "failed" | "unjudged";
  text: string;
  /** What it said each time, as sentences, then the likely cause. */
  notes: string[];
  said?: { winning: string; losing: string };
}

export interface Report {
  file: string;
  pupil: string;
  status: "passed" | "failed" | "timeout" | "error" | "unjudged";
  error?: { text: string; line?: number; source?: string; notes?: string[] };
  functions: Record<string, FunctionReport>;
  own_tests?: OwnTests;
  window?: WindowReport;
  notes: string[];
  output: string;
  /** The version of the Python that ran the work. */
  python?: string;
  /** What the page shows of all this. `counts` has only what the statement asks for. */
  shown: {
    functions: { name: string; counts: string }[];
    /** The function to work on now; empty if none is at fault. */
    first: string;
    asks_tests: boolean;
    asks_comments: boolean;
    notes: string[];
    own_tests: boolean;
    nudges: string[];
  };
  failed_assertions: number;
  other_files: string[];
  criteria: { comments: number; interface?: boolean; report: boolean; text: string[] };
}
