// The envelope of every request to the engine, which keeps nothing between two of them.
// scripts/protocol.mjs checks each protocol.ts against the real engine, through the samples.ts
// beside it.

export type Language = "en" | "fr";
export type Level = "easy" | "medium" | "hard" | "expert" | "beyond";

/** A file's bytes in base64, or pasted text. */
export type Content = { base64: string } | { text: string };

/** One number of rows that a game offers. */
export interface Offer {
  side: number;
  /** The levels that can be generated, for each number of columns that has some. */
  levels: Record<number, Level[]>;
  /** How many numbered squares the library has for each level; absent levels have none. */
  library: Partial<Record<Level, number>>;
}

/** A request is `{op, lang, ...request}`. Each folder that has operations adds them here. */
export interface Operations {
  catalogue: {
    request: { areas?: string[] };
    reply: {
      version: string;
      /** The sentences whose key starts with one of the areas, with their `{value}` marks. */
      messages: Record<Language, Record<string, string>>;
      /** By game, and as `GAME/MODE` for a mode that has puzzles of its own. */
      offers: Record<string, Offer[]>;
      /** The usual puzzle of a worksheet, by game. */
      sheets: Record<string, { side: number; level: Level }>;
    };
  };
}

export type Operation = keyof Operations;
export type Request<Op extends Operation> = Operations[Op]["request"];
export type Reply<Op extends Operation> = Operations[Op]["reply"];
export type Ask = <Op extends Operation>(op: Op, request: Request<Op>) => Reply<Op>;

/** What any request may get in place of its reply. */
export interface Failure {
  failure: {
    /** The place and the cause, in the request's language. */
    text: string;
    /** The cause's key in the catalogue; one that ends in `.newer` means "from a later release". */
    key: string;
    /** From 1; 0 if unknown. */
    line: number;
    column: number;
  };
}

/** The engine's refusal of a request. Its message is ready to be shown. */
export class Refusal extends Error {
  constructor(readonly failure: Failure["failure"]) {
    super(failure.text);
  }
}
