// The attempts at the puzzles of the day. Each is an entry of its own that is never written twice,
// so two tabs need no lock, and two devices merge by putting their entries together.

import { ask } from "../../shared/engine/client";
import { Refusal } from "../../shared/engine/protocol";
import { type Fields, names, read, retire, setAside, write } from "../../shared/storage/local";
import type { Played } from "../protocol";
import type { Moment, Past, Standing } from "./protocol";

interface Entry {
  name: string;
  fields: Fields;
}

export function thisMoment(): Moment {
  const now = new Date();
  return { ms: now.getTime(), offset_minutes: -now.getTimezoneOffset() };
}

function entriesOf(game: string): Entry[] {
  return names()
    .filter((name) => name.startsWith(`daily.${game}.`))
    .sort()
    .flatMap((name) => read(name, (fields) => ({ name, fields })) ?? []);
}

function entriesAt({ view, code }: Played): Entry[] {
  return entriesOf(view.game).filter(({ fields }) => fields.code === code);
}

function pastOf(entries: Entry[]): Past {
  return { attempts: entries.map(({ fields }) => JSON.stringify(fields)), now: thisMoment() };
}

/** How `day`, or else today, stands in a game. What the engine cannot read is set aside. */
export function standingOf(game: string, day?: string): Standing {
  const entries = entriesOf(game);
  const standing = ask("daily", { game, day, ...pastOf(entries) });
  for (const { name } of standing.damaged.flatMap((rank) => entries[rank] ?? [])) {
    setAside(name, "damaged");
  }
  return standing;
}

/** The day for which the player opened this puzzle, if they did. */
export function dayOf(played: Played): string | undefined {
  if (entriesAt(played).length === 0) {
    return undefined;
  }
  // This sets aside the entries whose day cannot be trusted.
  standingOf(played.view.game);
  return entriesAt(played).at(-1)?.fields.day as string | undefined;
}

/** The puzzle of `day`, or else of today, which is from now on the player's for that day. */
export function beginDay(game: string, day?: string): Played {
  const { begun, ...played } = ask("daily.open", { game, day, ...pastOf(entriesOf(game)) });
  if (begun) {
    write(begun.name, begun.attempt);
  }
  return played;
}

/** What the puzzle of `day` looks like, without beginning it. Null if its stored code is damaged. */
export function viewOn(game: string, day: string): Played["view"] | null {
  try {
    return ask("daily.open", { game, day, ...pastOf(entriesOf(game)) }).view;
  } catch (error) {
    if (error instanceof Refusal) {
      return null;
    }
    throw error;
  }
}

/** Records a game that has just finished, if it is a day's. */
export function finishDay(played: Played): void {
  const { finished } = ask("daily.finish", { save: played.save, ...pastOf(entriesAt(played)) });
  for (const { name, attempt, replaces } of finished) {
    retire(replaces, write(name, attempt));
  }
}
