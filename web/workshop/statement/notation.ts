// Cuts a board's fenced block into its grid, its settings and its caption. All three read as Python.

import { refusal, translate } from "../../shared/engine/catalogue";
import type { Refusal } from "../../shared/engine/protocol";
import type { SentenceKey } from "../../shared/engine/sentences";
import { settings as preferences } from "../../shared/storage/settings";

/** Each setting's French name. Both names are read in any statement. */
const FRENCH = {
  path: "chemin",
  cells: "cases",
  numbers: "nombres",
  start: "depart",
  exit: "sortie",
  minimise: "minimise",
  axes: "axes",
  origin: "origine",
  play: "jouer",
} as const;
export type Word = keyof typeof FRENCH;

export interface Setting {
  /** As it is written. */
  name: string;
  /** In the block, from 1. */
  line: number;
  text: string;
}

export interface Notation {
  /** With an empty line for each line of something else, so that a fault keeps its place. */
  grid: string;
  /** True if the grid is a Python variable. */
  isNamed: boolean;
  settings: Map<Word, Setting>;
  caption: string;
}

const ASSIGNMENT = /^\s*([\p{L}_][\p{L}\d_]*)\s*=\s*/u;
/** A row of walls may start with `#` too, but has no word, or has another `#`. */
const CAPTION = /^\s*# +([^#]*\p{L}{2}[^#]*)$/u;
const NOT_JSON = /"[^"]*"|'([^']*)'|#.*|[()]|\b(?:None|True|False)\b|,(?=\s*[\])])/g;
const IN_JSON: Record<string, string> = {
  "(": "[",
  ")": "]",
  None: "null",
  True: "true",
  False: "false",
};

/** The value of a Python literal, which may be given a name; undefined if `text` is not one. */
export function literalOf(text: string): unknown {
  const json = text.replace(ASSIGNMENT, "").replace(NOT_JSON, (part, quoted?: string) => {
    if (quoted !== undefined) {
      return JSON.stringify(quoted);
    }
    return part.startsWith('"') ? part : (IN_JSON[part] ?? "");
  });
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export function faultIn(
  { name, line }: Setting,
  key: SentenceKey,
  values: Record<string, string | number> = {},
): Refusal {
  return refusal("workshop.board.line", { line, cause: translate(key, { name, ...values }) });
}

function isUnclosed({ text }: Setting): boolean {
  return text.split(/[[(]/).length > text.split(/[\])]/).length;
}

/** Throws a `Refusal` if a setting is not one of `words`, or comes twice. */
export function notationOf(source: string, words: Word[]): Notation {
  const settings = new Map<Word, Setting>();
  const grid: string[] = [];
  const captions: string[] = [];
  let last: Setting | undefined;
  for (const [index, text] of source.split("\n").entries()) {
    const name = text.match(ASSIGNMENT)?.[1] ?? "";
    const word = words.find((each) =>
      [each, FRENCH[each]].includes(name.replace("é", "e") as Word),
    );
    const setting = { name, line: index + 1, text };
    const caption = text.match(CAPTION)?.[1];
    const hasGrid = grid.some((line) => line.trim());
    grid.push("");
    if (caption) {
      captions.push(caption.trim());
    } else if (word && settings.has(word)) {
      throw faultIn(setting, "workshop.board.twice");
    } else if (word) {
      last = setting;
      settings.set(word, setting);
    } else if (name && hasGrid) {
      const known = words.map((each) =>
        preferences.value.language === "fr" ? FRENCH[each] : each,
      );
      throw faultIn(setting, "workshop.board.word", { words: known.join(", ") });
    } else if (last && isUnclosed(last)) {
      last.text += `\n${text}`;
    } else {
      grid[index] = text;
    }
  }
  const isNamed = ASSIGNMENT.test(grid.join("\n"));
  // Under a Python grid, comments may draw it for those who read the plain text.
  const kept = isNamed ? grid.map((line) => line.replace(/^\s*#.*/, "")) : grid;
  return { grid: kept.join("\n"), isNamed, settings, caption: captions.join(" ") };
}
