// The addresses that a teacher writes on the board, in English or in French: GAME/8/moyen/12, or
// GAME/2027-01-04.

import { catalogue, LEVEL_NAMES, refusal, translate } from "../../shared/engine/catalogue";
import { ask, randomSeed } from "../../shared/engine/client";
import { type Level, Refusal, type Reply } from "../../shared/engine/protocol";
import type { SentenceKey } from "../../shared/engine/sentences";
import { notify } from "../../shared/ui/notices";
import { go, partsOf } from "../../shared/ui/route";
import { type Desk, desks, findDesk } from "../desk/desk";
import type { Game, Screen } from "../game";
import type { Played } from "../protocol";

const LEVELS: Level[] = ["easy", "medium", "hard", "expert"];
/** The screens at `#NAME/GAME`. */
const OF_A_GAME = ["learn", "daily", "warmup"];
/** What is meant as a day. The engine says whether it is one. */
const DAY = /^(\d+-|today|aujourd)/i;

/** Without capitals, accents or a plural's s. */
function plain(word: string): string {
  return word
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|s$/gu, "");
}

/** Whether `word` is `value` itself, or the sentence of `key` in either language. */
function spells(word: string, value: string, key: SentenceKey): boolean {
  const sentences = Object.values(catalogue.messages).map((all) => all[key] ?? value);
  return [value, ...sentences].map(plain).includes(plain(word));
}

function gameNamed(word: string): Game | undefined {
  return desks.find(({ game }) => spells(word, game.name, game.sentences.short))?.game;
}

/** The screen at `#ROUTE`, and the game that it belongs to. */
export function screenAt(route: string | undefined): { game: Game; screen: Screen } | undefined {
  return desks
    .flatMap(({ game }) => (game.screens ?? []).map((screen) => ({ game, screen })))
    .find(({ screen }) => screen.route === route);
}

/** The parts of a link, or of an address with or without its `#`; null for any other text. */
export function addressIn(text: string): string[] | null {
  const link = /^(?:(?:https?|file):[^#\n]*|\S*\.html?)?#([\p{L}%].*)$/u.exec(text.trim());
  const parts = partsOf(link?.[1] ?? text.trim());
  const [first = ""] = parts;
  return link || gameNamed(first) || screenAt(first) ? parts : null;
}

function badAddress(): Refusal {
  const { name, first } = (desks[0] as Desk).game;
  const example = [name, first.rows, translate(LEVEL_NAMES[first.level]), 1].join("/");
  return refusal("page.link.bad", { example });
}

/** Goes to the start screen in place of an address that leads nowhere, and says why. */
export function leaveBadAddress(text: string): void {
  go("", true);
  notify({ text, kind: "problem" });
}

function libraryPuzzle({ name, modes }: Game, parts: string[]): Played {
  const [side = "", levelWord = "", number = "", modeWord] = parts;
  const level = LEVELS.find((each) => spells(levelWord, each, LEVEL_NAMES[each]));
  const mode = Object.entries(modes ?? {}).find(
    ([each, key]) => !modeWord || spells(modeWord, each, key),
  )?.[0];
  const numbers = [side, number].every((digits) => /^0*[1-9]\d{0,3}$/.test(digits));
  if (!level || (modes && mode === undefined) || !numbers) {
    throw badAddress();
  }
  const size = { rows: Number(side), columns: Number(side) };
  return ask("new", { game: name, ...size, level, mode, number: Number(number), seed: "0" });
}

/** The puzzle of a code or of `GAME/SIZE/LEVEL/NUMBER/MODE`, or else the path of a screen or a day. */
export function resolve(parts: string[]): (Played & Partial<Reply<"open">>) | string {
  const [first = "", ...rest] = parts;
  const game = gameNamed(first);
  if (game && DAY.test(rest[0] ?? "")) {
    return `daily/${game.name}/${rest[0]}`;
  }
  if (game) {
    return rest.join("") === "" ? game.name : libraryPuzzle(game, rest);
  }
  if (screenAt(first) || (OF_A_GAME.includes(first) && findDesk(rest[0]))) {
    return parts.join("/");
  }
  try {
    return ask("open", { text: parts.join("/"), seed: randomSeed() });
  } catch (error) {
    const noCode = error instanceof Refusal && error.failure.key === "open.which_game";
    throw noCode ? badAddress() : error;
  }
}
