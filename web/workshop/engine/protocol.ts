// The workshop's own operations. An `exercise` is the name of a built-in one, or what `load` gave.
// A `number` names a batch of markings, which needs Python, until it is forgotten.

import type { JobRun } from "../../shared/replay/bots";
import type { Report } from "./report";

export interface TextFile {
  path: string;
  text: string;
  /** The bytes of a file that an exercise hands out and that is not text. Its `text` is empty. */
  base64?: string;
}

type Obstacle =
  "large_file" | "much_data" | "large_zip" | "deep_zip" | "bad_zip" | "odd_zip" | "no_python";

/** The engine's count of what has been read of one drop. */
export type Intake = Record<"bytes" | "entries" | "inflated" | "data", number>;

/** What a folder or a zip declares of a file. */
export interface Listed {
  name: string;
  size: number;
  method?: number;
  locked?: boolean;
}

export interface FilePlan {
  path: string;
  action: "skip" | "name" | "read" | "open";
  fault?: Obstacle;
}

/** A file that was found. A zip counts as a folder. */
export interface Entry {
  path: string;
  /** Its content is one of these two. */
  base64?: string;
  text?: string;
  fault?: Obstacle;
  /** Why the browser could not read it. */
  cause?: string;
  /** For a PDF, a text that changes with its content. */
  checksum?: string;
  /** Reads a PDF, which stays with the page. */
  open?(): Promise<Blob>;
}

/** The content of the folder or zip called `name`. */
export interface Found {
  name: string;
  entries: Entry[];
}

export interface Summary {
  name: string;
  title: string;
  /** Empty if it belongs to none. */
  game: string;
  kind: "write" | "complete" | "mend" | "test" | "bot" | "project";
  level: string;
  minutes: number;
  programme: string;
}

/** What a teacher is told of their exercise. Without a `file`, a `line` is of its Python. */
export interface Finding {
  ok: boolean;
  text: string;
  line?: number;
  file?: string;
}

export interface Statement {
  /** Markdown, like the hints. */
  statement: string;
  /** The data address of each picture that it shows, by path. */
  pictures: Record<string, string>;
  /** What pupils do not get of it. */
  statement_findings: Finding[];
}

export interface Exercise extends Summary, Statement {
  exercise: string;
  /** False too for the pupils' copy of a built-in one, as a test has it. */
  built_in: boolean;
  is_pupils_copy: boolean;
  /** The name under which pupils' code is kept, unless it is built in. */
  work_id: string;
  /** The file that the pupil writes. */
  file: string;
  starter: string;
  /** Empty if there is none. */
  solution: string;
  /** The source of these two sections, and how many bugs are known. */
  env: string;
  tests: string;
  bugs: number;
  /** The game on whose board its cases are drawn, or empty. */
  board: string;
  functions: { name: string; points: number; hints: string[] }[];
  /** Those that are answered in words, and the file of the handout that takes the answers, or empty. */
  questions: { number: string; text: string }[];
  answers_file: string;
  /** The notes for the examiner, in Markdown; empty if there are none. */
  examiner: string;
  /** Set if a game itself tries the pupil's program, by having it play. */
  trial?: { game: string; settings: string };
  has_interface: boolean;
  has_report: boolean;
  /** The handout; the same with the model answer; and the exercise without what pupils must not see. */
  files: TextFile[];
  solution_files: TextFile[];
  pupils_copy: TextFile[];
}

type Nothing = Record<never, never>;
type Batch = { number: number };
type Of = { exercise: string };

declare module "../../shared/engine/protocol" {
  interface Operations {
    setup: {
      request: Nothing;
      reply: { harness: string; entries: number };
    };
    /** Gives the engine the built-in exercises, each in a folder. It starts with none. */
    shelve: { request: { entries: Entry[] }; reply: Nothing };
    /** The parts of this page that a class's page replaces. It refuses a prepared exercise that has a flaw. */
    class_page: {
      request: { title: string; words: string; graded: boolean; exercises: string[] };
      reply: { parts: { id: string; text: string }[] };
    };
    course: { request: Nothing; reply: { exercises: Summary[] } };
    exercise: { request: Of; reply: Exercise };
    /** The paths that are `used` are all that it takes to load it again. */
    load: { request: Found; reply: Exercise & { used: string[] } };
    /** The statement of an exercise that is being edited, which the engine does not keep. */
    statement: { request: { entries: Entry[] }; reply: Statement };
    /** An exercise's files to edit, with that `id`. Without `entries`, it is the built-in `name`. */
    adapt: {
      request: { name: string; entries?: Entry[]; id: string };
      reply: { files: TextFile[] };
    };
    /** What to do with each file that lies inside `depth` zips. Of an exercise, every one is read. */
    plan: {
      request: {
        files: Listed[];
        depth: number;
        exercise?: boolean;
        intake?: Intake;
      };
      reply: { plans: FilePlan[]; intake: Intake };
    };
    is_exercise: { request: { entries: Entry[] }; reply: { is_exercise: boolean } };
    close_zip: {
      request: { before?: Intake; intake: Intake };
      reply: { intake: Intake; fault?: Obstacle };
    };
    /** The name of a zip's entry, from its bytes. */
    zip_name: { request: { base64: string }; reply: { name: string } };
    /** One pupil's files. With `has_main`, the first stands for the marked file, whose text is `main`. */
    sources: {
      request: Of & { entries: Entry[]; main: string };
      reply: { sources: TextFile[]; has_main: boolean; fault?: string };
    };
    /** The Python among files that are for no exercise, as text, and the files that cannot be read. */
    read_programs: {
      request: { entries: Entry[] };
      reply: { programs: TextFile[]; unread: { path: string; fault: string }[] };
    };
    /** An answer for each question, from those of the `entries` that have the `paths`. */
    read_answers: {
      request: Of & { entries: Entry[] };
      reply: { answers: string[]; paths: string[] };
    };
    write_answers: { request: Of & { answers: string[] }; reply: { text: string } };
    /** Runs the model answer on the cases, which the first marking would otherwise do. */
    begin_prepare: { request: Of; reply: Batch };
    begin_check: { request: Of; reply: Batch };
    /** The `entries` are the data files that lie beside the program. */
    begin_sources: { request: Of & { sources: TextFile[]; entries?: Entry[] }; reply: Batch };
    /** The built-in exercise that the batch has yet to prepare, if any, and a digest of its files. */
    wanted_suite: { request: Batch; reply: { name?: string; stamp?: string } };
    /** Null once the batch is complete. */
    job: { request: Batch; reply: { job: string | null } };
    take: {
      request: Batch & JobRun;
      reply: Nothing;
    };
    report: { request: Batch; reply: Report };
    check_report: {
      request: Batch;
      reply: { ok: boolean; lines: Finding[] };
    };
    forget: { request: Batch; reply: Nothing };
  }
}
