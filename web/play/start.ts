// The ways in which a game starts. Each rejects if the engine refuses, and then changes nothing.

import { catalogue, explain } from "../shared/engine/catalogue";
import { ask, askLong, randomSeed } from "../shared/engine/client";
import type { Played, Wanted } from "../shared/engine/protocol";
import type { GameName, Level, View } from "../shared/engine/views";
import { settings } from "../shared/storage/settings";
import { closeDialog } from "../shared/ui/Dialog";
import { dismissPassing, notify } from "../shared/ui/notices";
import { go } from "../shared/ui/route";
import { desks } from "./desk";
import { type Category, categoryOf } from "./results";
import type { Saved } from "./slot";

export const FIRST: Record<GameName, Category> = {
  binero: { game: "binero", rows: 6, columns: 6, level: "easy" },
  maze: { game: "maze", rows: 4, columns: 4, level: "easy", mode: "stars" },
  cheese: { game: "cheese", rows: 6, columns: 6, level: "easy" },
};

/** Tells the user if `work` fails, where no form is there to do so. */
export function reporting(work: Promise<unknown>): Promise<unknown> {
  return work.catch((error: unknown) => notify({ text: explain(error), kind: "problem" }));
}

/** Makes `played` the game in play and shows it. `replace` is as for `go`. */
export function show(played: Played, replace = false): void {
  const { game } = played.view;
  dismissPassing();
  const replaced = desks[game].begin(played);
  closeDialog();
  go(game, replace);
  if (replaced?.under_way) {
    const run = (): void => void reporting(bringBack(game, replaced));
    notify({
      key: "page.earlier.kept",
      action: { key: "page.earlier.bring_back", run },
      kind: "news",
    });
  }
}

/** Like `show`, for a game not yet begun: it gets the help that the player last asked for. */
export async function showFresh(played: Played): Promise<void> {
  const { game } = played.view;
  const options = {
    chalk: game === "maze" && settings.value.chalk,
    error_marks: game === "binero" && settings.value.error_marks,
  };
  const helped = options.chalk || options.error_marks;
  show(helped ? await ask("act", { save: played.save, options }) : played);
}

export async function startNew(wanted: Omit<Wanted, "seed">, number?: number): Promise<void> {
  const slow = wanted.game === "binero" && number === undefined;
  await showFresh(await (slow ? askLong : ask)("new", { ...wanted, number, seed: randomSeed() }));
}

/** Plays what a link or a file holds. If that is just the puzzle in play, the game goes on. */
export function showLinked(played: Played, replace: boolean): void {
  const current = desks[played.view.game].session.value?.played.value;
  if (current?.code === played.code && !current.view.finished && played.moves === 0) {
    closeDialog();
    go(played.view.game, replace);
  } else {
    show(played, replace);
  }
}

export async function startCode(code: string, replace = false): Promise<void> {
  const played = await ask("open", { text: code, seed: randomSeed() });
  showLinked(played, replace);
  notify({ text: played.warnings?.join(" "), kind: "problem" });
}

export async function bringBack(game: GameName, saved: Saved): Promise<void> {
  const played = await ask("act", { save: saved.save, elapsed_ms: saved.elapsed_ms });
  desks[game].slot.forget(saved);
  show(played);
}

/** How many numbered puzzles the library has in this category. */
export function libraryCount({ game, rows, columns, level }: Category): number {
  const offer = catalogue.offers[game].find(({ side }) => side === rows && side === columns);
  return offer?.library[level] ?? 0;
}

/** The levels that exist at that size; none if the size does not. */
export function levelsOf({ game, rows, columns }: Category): Level[] {
  return catalogue.offers[game].find(({ side }) => side === rows)?.levels[columns] ?? [];
}

/** The category of more puzzles like this one, if it is of a kind that Marelle makes. */
export function similarTo(view: View): Category | null {
  const { level } = view;
  const offered = level !== null && levelsOf(categoryOf(view, level)).includes(level);
  return offered ? categoryOf(view, level) : null;
}

/** The library's next puzzle after a numbered one; otherwise a new one of the category. */
export function startNext(category: Category, after: number | null): Promise<void> {
  return startNew(
    category,
    after !== null && after < libraryCount(category) ? after + 1 : undefined,
  );
}
