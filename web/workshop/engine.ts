// The marking engine. Each of its answers is quick, so it runs on the page's own thread.

import createModule, { type WorkshopModule } from "marelle-workshop";
import { settings } from "../shared/storage/settings";
import { useStore } from "../shared/ui/store";
import { embeddedBytes } from "./embedded";
import type { Game, Report } from "./report";

export interface TextFile {
  path: string;
  text: string;
}

/** A file that was found. A zip counts as a folder. */
export interface Entry {
  path: string;
  /** A Python file's content, a character for each byte. */
  bytes?: string;
  fault?:
    | "large_file"
    | "large_zip"
    | "deep_zip"
    | "bad_zip"
    | "odd_zip"
    | "unreadable"
    | "no_python";
  cause?: string;
  most?: number;
}

/** The content of the folder or zip called `name`. */
export interface Found {
  name: string;
  entries: Entry[];
}

export interface Setup {
  harness: string;
  python_bytes: number;
  zip_bytes: number;
  inner_zip_bytes: number;
  zip_depth: number;
  entries: number;
  output_bytes: number;
}

export interface Exercise {
  functions: string[];
  has_interface: boolean;
  /** The statement, the file to fill in, then any others. */
  files: [TextFile, TextFile, ...TextFile[]];
}

type Values = Record<string, string | number>;

/** Each operation's request and reply. A `number` names a marking until it is forgotten. */
interface Operations {
  sentence: [{ key: string; values: Values }, string];
  setup: [object, Setup];
  exercise: [{ game: Game }, Exercise];
  use: [{ name: string }, { path: string; use: "skip" | "python" | "zip" | "other" }];
  /** The name of a zip's entry, from its bytes, a character for each. */
  zip_name: [{ bytes: string }, string];
  /** One pupil's files, the one to mark first. */
  sources: [{ game: Game; entries: Entry[] }, { sources: TextFile[]; fault?: string }];
  begin_class: [
    { game: Game } & Found,
    { pupils: { pupil: string; number: number }[]; left_out: string[] },
  ];
  /** The warning about the files that went to no pupil. */
  left_out: [{ paths: string[] }, string];
  begin_sources: [{ game: Game; sources: TextFile[] }, number];
  /** Null once the report is complete. */
  job: [{ number: number }, string | null];
  /** False if the harness did not start. */
  take: [{ number: number; output: string; out_of_time: boolean }, boolean];
  report: [{ number: number }, string];
  csv: [{ game: Game; numbers: number[] }, string];
  forget: [{ number: number }, null];
}

let engine: WorkshopModule;
export let setup: Setup;

export async function loadEngine(): Promise<void> {
  engine = await createModule({ wasmBinary: new Uint8Array(await embeddedBytes("engine")) });
  setup = ask("setup", {});
}

/** Half of a surrogate pair is not text, and the engine would refuse the whole request. */
function wellFormed(_: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

export function ask<Name extends keyof Operations>(
  operation: Name,
  request: Operations[Name][0],
): Operations[Name][1] {
  const { language } = settings.value;
  const text = JSON.stringify({ operation, language, ...request }, wellFormed);
  const bytes = new TextEncoder().encode(text);
  const address = engine._workshop_buffer(bytes.length);
  engine.HEAPU8.set(bytes, address);
  return JSON.parse(engine.UTF8ToString(engine._workshop_answer()));
}

export function reportOf(number: number): Report {
  return JSON.parse(ask("report", { number }));
}

export type Translate = (key: string, values?: Values) => string;

export const translate: Translate = (key, values = {}) => ask("sentence", { key, values });

/** `translate`, for a component that must follow the language. */
export function useText(): Translate {
  useStore(settings);
  return translate;
}
