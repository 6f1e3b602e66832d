import { ask, Refusal } from "../shared/engine/client";
import type { Played } from "../shared/engine/protocol";
import type { GameName } from "../shared/engine/views";
import { clearings } from "../shared/storage/local";
import { changeSettings, settings } from "../shared/storage/settings";
import { notify } from "../shared/ui/notices";
import { Store } from "../shared/ui/store";
import { record } from "./results";
import { noteSeen } from "./seen";
import { Session } from "./session";
import { type Saved, Slot, savedOf } from "./slot";

/** Holds the session of one of the three games, and keeps it and the browser's storage in step. */
export class Desk {
  readonly session = new Store<Session | null>(null);
  readonly slot: Slot;

  constructor(game: GameName) {
    this.slot = new Slot(game);
    this.slot.onWrittenElsewhere((saved) => this.follow(saved));
    clearings.subscribe(() => this.session.set(null));
    let { language } = settings.value;
    settings.subscribe((now) => {
      if (now.language !== language) {
        language = now.language;
        this.session.value?.refresh();
      }
    });
  }

  /** Takes up the stored game, or sets it aside if the engine cannot read it. */
  async resume(): Promise<void> {
    const saved = this.slot.peek();
    if (!saved) {
      return;
    }
    try {
      const played = await ask("act", { save: saved.save, elapsed_ms: saved.elapsed_ms });
      this.slot.adopt(saved);
      this.seat(played);
    } catch (error) {
      const newer = error instanceof Refusal && error.failure.key.endsWith(".newer");
      this.slot.setAside(newer ? "newer" : "damaged");
    }
  }

  /** Plays `played` from now on. The game that it replaces, which is returned, is remembered. */
  begin(played: Played): Saved | null {
    const old = this.session.value;
    const replaced = old && savedOf(old.played.value, old.clock.elapsed);
    if (replaced) {
      this.slot.remember(replaced);
    }
    this.seat(played);
    this.store(played);
    return replaced;
  }

  /** Writes down the time, which passes even when no move is played. */
  storeTime(): void {
    if (this.session.value) {
      this.slot.storeTime(this.session.value.clock.elapsed);
    }
  }

  private seat(played: Played): void {
    const session: Session = new Session(played, (before, after) => {
      if (session !== this.session.value) {
        return;
      }
      if (after.view.finished && !before.view.finished) {
        session.setRecord = record(after);
        noteSeen(after.code, after.view);
        changeSettings({ [`taught_${after.view.game}`]: true });
      }
      this.store(after);
    });
    this.session.set(session);
  }

  private store(played: Played): void {
    if (this.slot.store(savedOf(played, played.elapsed_ms))) {
      notify({ key: "page.tabs.kept", kind: "loss" });
    }
  }

  /** Catches up with another tab that plays the same puzzle. */
  private async follow(saved: Saved): Promise<void> {
    const session = this.session.value;
    if (session?.played.value.code === saved.code && (await session.refresh(saved))) {
      this.slot.adopt(saved);
      notify({ key: "page.tabs.followed", kind: "news" });
    }
  }
}

export const GAMES: GameName[] = ["binero", "maze", "cheese"];

export const desks: Record<GameName, Desk> = {
  binero: new Desk("binero"),
  maze: new Desk("maze"),
  cheese: new Desk("cheese"),
};

export function isGame(name: string | undefined): name is GameName {
  return GAMES.includes(name as GameName);
}
