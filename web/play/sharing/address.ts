// The addresses that a teacher writes on the board, in English or in French: `binero/8/moyen/12`.

import { catalogue } from "../../shared/engine/catalogue";
import type { Wanted } from "../../shared/engine/protocol";
import type { GameName, Level } from "../../shared/engine/views";
import { MODES } from "../CategoryFields";
import { GAMES } from "../desk";

const LEVELS: Level[] = ["easy", "medium", "hard", "expert"];

/** Without capitals, accents or a plural's s. */
function plain(word: string): string {
  return word
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|s$/gu, "");
}

/** The value that `word` names, itself or by its sentence in either language. */
function named<T extends string>(
  values: T[],
  word: string,
  keyOf: (value: T) => string,
): T | undefined {
  const spellings = (value: T): string[] =>
    Object.values(catalogue.messages).map((sentences) => sentences[keyOf(value)] ?? value);
  return values.find((value) => [value, ...spellings(value)].map(plain).includes(plain(word)));
}

export function gameNamed(word: string): GameName | undefined {
  return named(GAMES, word, (game) => `page.short.${game}`);
}

/** The library puzzle of `SIZE/LEVEL/NUMBER`, with maybe `/MODE`; null if it is not of that form. */
export function libraryPuzzle(
  game: GameName,
  [side = "", levelWord = "", number = "", modeWord]: string[],
): (Omit<Wanted, "seed"> & { number: number }) | null {
  const level = named(LEVELS, levelWord, (each) => `level.${each}`);
  const mode = modeWord ? named(MODES, modeWord, (each) => `page.mode.${each}`) : "stars";
  if (!level || !mode || ![side, number].every((digits) => /^0*[1-9]\d{0,3}$/.test(digits))) {
    return null;
  }
  return { game, rows: Number(side), columns: Number(side), level, mode, number: Number(number) };
}
