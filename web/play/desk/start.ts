// The ways in which a game starts. Each throws if the engine refuses, and then changes nothing.

import type { View } from "../../shared/board/view";
import { catalogue } from "../../shared/engine/catalogue";
import { ask, askLong, randomSeed } from "../../shared/engine/client";
import type { Level, Offer } from "../../shared/engine/protocol";
import type { Kept } from "../../shared/storage/kept";
import { offerBack } from "../../shared/storage/RecentDialog";
import { isOn } from "../../shared/storage/settings";
import { closeDialog } from "../../shared/ui/Dialog";
import { dismissPassing, notify } from "../../shared/ui/notices";
import { go } from "../../shared/ui/route";
import type { Category, NewOptions, Played } from "../protocol";
import { type Desk, deskOf, isUntouched, replay, type Saved } from "./desk";
import { categoryOf } from "./results";
import type { Session } from "./session";

/** Makes `played` the game in play and shows it. `replace` is as for `go`. */
export function show({ view, save, elapsed_ms }: Played, replace = false): void {
  const desk = deskOf(view.game);
  const { keeper } = desk;
  desk.storeTime();
  const [kept, old] = [keeper.held.value, desk.session.value?.played.value];
  // Only a look at the library, which nobody made, would not be worth a line in Recent.
  if (old && isUntouched(old) && old.view.number !== null) {
    keeper.forget(kept);
  }
  dismissPassing();
  keeper.begin({ save, elapsed_ms });
  closeDialog();
  go(view.game, replace);
  if (kept && old && !isUntouched(old) && !old.view.finished) {
    offerBack(keeper, kept.data);
  }
}

/** Like `show`, for a game not yet begun: it gets the aids that the player last asked for. */
export function showFresh(played: Played, replace = false): void {
  const aids = Object.keys(deskOf(played.view.game).game.aids ?? {});
  const options = Object.fromEntries(aids.map((aid) => [aid, isOn(aid)]));
  show(ask("act", { save: played.save, options }), replace);
}

/** A new puzzle, or with `number` that of the library. */
export async function startNew(wanted: Category & NewOptions, number?: number): Promise<void> {
  const request = { ...wanted, number, seed: randomSeed() };
  showFresh(number === undefined ? await askLong("new", request) : ask("new", request));
}

/** The games of this puzzle that were left unfinished, the latest first. */
function leftOf({ keeper }: Desk, code: string): (Kept<Saved> & { untouched: boolean })[] {
  return keeper.all().flatMap((kept) => {
    const played = kept.data.save.includes(code) ? keeper.open(kept, replay) : null;
    const isLeft = played?.code === code && !played.view.finished;
    return isLeft ? { ...kept, untouched: isUntouched(played) } : [];
  });
}

/** Takes up the latest unfinished game of a fresh puzzle, or else begins it. */
export function goOnWith(fresh: Played, replace = false): void {
  const desk = deskOf(fresh.view.game);
  desk.storeTime();
  const [left] = leftOf(desk, fresh.code);
  if (!left) {
    showFresh(fresh, replace);
    return;
  }
  if (left.name !== desk.keeper.held.value?.name) {
    desk.keeper.begin(left.data);
  }
  closeDialog();
  go(fresh.view.game, replace);
}

/** Offers the latest game of this puzzle that was left unfinished, in place of the fresh one. */
function offerToGoOn(desk: Desk, code: string): void {
  const { keeper, session } = desk;
  const earlier = leftOf(desk, code).find(({ untouched }) => !untouched);
  if (!earlier) {
    return;
  }
  const run = (): void => {
    const fresh = session.value?.played.value;
    keeper.forget(fresh?.code === code && isUntouched(fresh) ? keeper.held.value : null);
    keeper.begin(earlier.data);
  };
  notify({ key: "page.link.begun", action: { key: "page.link.go_on", run }, kind: "problem" });
}

/** Plays what a link or a file holds. If that is just the puzzle in play, the game goes on. */
export function showLinked(played: Played, replace: boolean): void {
  const desk = deskOf(played.view.game);
  const current = desk.session.value?.played.value;
  if (current?.code === played.code && !current.view.finished && isUntouched(played)) {
    closeDialog();
    go(played.view.game, replace);
  } else {
    show(played, replace);
  }
  const shown = desk.session.value?.played.value;
  if (shown && isUntouched(shown)) {
    offerToGoOn(desk, played.code);
  }
}

export function startCode(code: string, replace = false): void {
  const played = ask("open", { text: code, seed: randomSeed() });
  showLinked(played, replace);
  notify({ text: played.warnings.join(" "), kind: "problem" });
}

/** Goes back to the start as a game of its own, so that new moves cannot push out the old ones. */
export function restart(session: Session): void {
  const { game, played, clock } = session;
  if (deskOf(game.name).session.value === session) {
    show(ask("act", { save: played.value.save, elapsed_ms: clock.elapsed, line: "restart" }));
  } else {
    // A tutorial or a warm-up is not kept, and stays on its screen.
    session.act({ line: "restart" });
  }
}

/** The sizes, levels and library of a game in that mode. */
export function offersOf({ game, mode }: Pick<Category, "game" | "mode">): Offer[] {
  return catalogue.offers[`${game}/${mode}`] ?? catalogue.offers[game] ?? [];
}

/** True if the game's modes are different puzzles, rather than ways to play the same ones. */
export function modesArePuzzles(game: string | undefined): boolean {
  return Object.keys(catalogue.offers).some((name) => name.startsWith(`${game}/`));
}

/** How many numbered puzzles the library has in this category. */
export function libraryCount(category: Category): number {
  const { rows, columns, level } = category;
  const offer = offersOf(category).find(({ side }) => side === rows && side === columns);
  return offer?.library[level] ?? 0;
}

/** The levels that exist at that size; none if the size does not. */
export function levelsOf(category: Category): Level[] {
  return (
    offersOf(category).find(({ side }) => side === category.rows)?.levels[category.columns] ?? []
  );
}

/** The category of more puzzles like this one, if it is of a kind that Marelle makes. */
export function similarTo(view: View): Category | null {
  const { level } = view;
  const offered = level !== null && levelsOf(categoryOf(view, level)).includes(level);
  return offered ? categoryOf(view, level) : null;
}

/** Where a form starts from: more of what is being played. */
export function usualCategory(name: string): Category {
  const { game, session } = deskOf(name);
  const view = session.value?.played.value.view;
  return (view && similarTo(view)) ?? { game: name, ...game.first };
}
