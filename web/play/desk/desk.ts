import { ask } from "../../shared/engine/client";
import { type Held, Keeper } from "../../shared/storage/kept";
import type { Fields } from "../../shared/storage/local";
import { changeSettings, settings } from "../../shared/storage/settings";
import { notify } from "../../shared/ui/notices";
import { Store } from "../../shared/ui/store";
import { finishDay } from "../daily/attempts";
import type { Game } from "../game";
import type { Played } from "../protocol";
import { record } from "./results";
import { noteIfSeen } from "./seen";
import { Session } from "./session";
import { tutorialOf } from "./tutorials";

/** A game as the browser stores it. */
export interface Saved {
  save: string;
  /** It overrides the save's, since time passes without moves. */
  elapsed_ms: number;
}

function interpret({ save, elapsed_ms }: Fields): Saved | null {
  return typeof save === "string" && typeof elapsed_ms === "number" ? { save, elapsed_ms } : null;
}

export function replay(saved: Saved): Played {
  return ask("act", saved);
}

/** True if the player has done nothing in it, not even something that was undone. */
export function isUntouched({ moves, can_redo, help }: Played): boolean {
  return moves === 0 && !can_redo && help.hints === 0;
}

/** Where one game is played: its session is always that of the save that this tab holds. */
export class Desk {
  readonly session = new Store<Session | null>(null);
  readonly keeper: Keeper<Saved>;

  constructor(readonly game: Game) {
    this.keeper = new Keeper(`game.${game.name}`, interpret, {
      [`earlier.${game.name}`]: ({ games }) => (Array.isArray(games) ? games.reverse() : null),
      [`game.${game.name}`]: (fields) => [fields],
    });
    this.keeper.held.subscribe((held) => this.follow(held));
    this.follow(this.keeper.held.value);
    let { language } = settings.value;
    settings.subscribe((now) => {
      if (now.language !== language) {
        language = now.language;
        this.session.value?.refresh();
      }
    });
  }

  /** Writes down the time, which passes even when no move is played. */
  storeTime(): void {
    const saved = this.keeper.held.value?.data;
    const elapsed_ms = this.session.value?.clock.elapsed ?? 0;
    if (saved && saved.elapsed_ms < elapsed_ms) {
      this.keeper.change({ ...saved, elapsed_ms });
    }
  }

  private follow(held: Held<Saved> | null): void {
    const session = this.session.value;
    if (session && held?.cause === "elsewhere") {
      this.catchUp(session, held.data);
    } else if (!session || held?.cause !== "change") {
      const played = held && this.keeper.open(held, replay);
      this.session.set(played && this.seat(played));
    }
  }

  private catchUp(session: Session, { save, elapsed_ms }: Saved): void {
    session.clock.setTo(Math.max(elapsed_ms, session.clock.elapsed));
    const before = session.played.value;
    if (save !== before.save) {
      session.refresh(save);
      const { moves, help } = session.played.value;
      if (moves !== before.moves || help.hints !== before.help.hints) {
        notify({ key: "page.tabs.followed", kind: "news" });
      }
    }
  }

  private seat(played: Played): Session {
    const { game } = this;
    noteIfSeen(game, played);
    const session: Session = new Session(game, played, (before, after) => {
      if (session !== this.session.value) {
        return;
      }
      this.keeper.change({ save: after.save, elapsed_ms: after.elapsed_ms });
      noteIfSeen(game, after);
      if (after.view.finished && !before.view.finished) {
        session.setRecord = record(game, after);
        finishDay(after);
        changeSettings({ [tutorialOf(game, after.view.mode).taught]: true });
      }
    });
    return session;
  }
}

/** One for each game, in the order of the start screen. */
export const desks: Desk[] = [];

/** Makes these the page's games, and takes up what the browser kept of them. */
export function openDesks(games: Game[]): void {
  desks.push(...games.map((game) => new Desk(game)));
}

export function findDesk(name: string | undefined): Desk | undefined {
  return desks.find(({ game }) => game.name === name);
}

/** The desk of a game that the engine named. */
export function deskOf(name: string): Desk {
  const desk = findDesk(name);
  if (!desk) {
    throw new Error(`${name} is not in games/all.ts`);
  }
  return desk;
}
