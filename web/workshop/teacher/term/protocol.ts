// The operations on the class's table. Its roll is the class `term`, and each column names its own.

import type { Found } from "../../engine/protocol";

export interface Cell {
  standing: "none" | "waiting" | "begun" | "stuck" | "done" | "unjudged";
  /** The standing in words, with what the pupil is stuck on; that alone; and what is wrong there. */
  label: string;
  obstacle: string;
  cause: string;
  /** Why the teacher should look at the mark, or empty. */
  caution: string;
  points: string;
  provisional: boolean;
  hints: number;
  model: boolean;
}

export interface Column {
  /** The `workId` of its exercise. */
  id: string;
  /** The engine's name for its class; empty while the exercise is missing. */
  exercise: string;
  title: string;
  weight: string;
  out_of: string;
  /** One for each row of the roll. */
  cells: Cell[];
  waiting: { exercise: string; row: number; edition: number; authors: string }[];
  reports: { serial: number; checksum: string }[];
}

export interface TermView {
  columns: Column[];
  /** For each row of the roll: the one mark, the one that the teacher gave, and their comment. */
  marks: { proposed: string; given: string; comment: string }[];
  /** Who needs help, and which exercise stops the class. */
  advice: string[];
}

type Nothing = Record<never, never>;

declare module "../../../shared/engine/protocol" {
  interface Operations {
    /** `count` is that of the pupils whom the work files name. The page keeps their `reports`. */
    "term.add": {
      request: Found;
      reply: {
        count: number;
        notes: string[];
        problems: string[];
        reports: { checksum: string; base64: string }[];
      };
    };
    /** Gives the table a teacher's whole exercise, or its corrected version. */
    "term.exercise": { request: { exercise: string }; reply: Nothing };
    "term.weigh": { request: { id: string; text: string }; reply: Nothing };
    "term.view": { request: Nothing; reply: TermView };
    "term.save": { request: Nothing; reply: { text: string } };
    "term.open": { request: { text: string }; reply: Nothing };
    "term.clear": { request: Nothing; reply: Nothing };
  }
}
