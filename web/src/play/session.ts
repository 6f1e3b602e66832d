import { explain } from "../engine/catalogue";
import { ask, askLong } from "../engine/client";
import type { Action, Played } from "../engine/protocol";
import { dismiss, notify } from "../ui/notices";
import { Store } from "../ui/store";
import { Clock } from "./clock";

let sessionsMade = 0;

/**
 * One game in play. Each action needs the save that the one before gave, so they wait in line:
 * however fast they come, none is lost.
 */
export class Session {
  readonly id = ++sessionsMade;
  readonly played: Store<Played>;
  readonly clock: Clock;
  /** True once the game has beaten a best result. */
  setRecord = false;
  private line: Promise<unknown> = Promise.resolve();

  /** `onAction` hears of each reply before the screen does. */
  constructor(
    played: Played,
    private readonly onAction?: (before: Played, after: Played) => void,
  ) {
    this.played = new Store(played);
    this.clock = new Clock(played.elapsed_ms);
  }

  /**
   * Plays an action; a function chooses it, or none, once its turn has come. Gives null if the
   * engine did not answer, which the user has then been told.
   */
  act(wanted: Action | ((played: Played) => Action | null)): Promise<Played | null> {
    return this.inTurn(async () => {
      const before = this.played.value;
      const action: Action | null = typeof wanted === "function" ? wanted(before) : wanted;
      if (action === null) {
        return null;
      }
      const slow = "line" in action && action.line === "hint" && before.view.game === "binero";
      const request = { ...action, save: before.save, elapsed_ms: this.clock.elapsed };
      const after = await (slow ? askLong : ask)("act", request);
      dismiss(({ passing }) => passing);
      // The engine stops the time at the end, and puts it back to zero for another try.
      if (after.view.finished || before.view.finished) {
        this.clock.run(false);
        this.clock.setTo(after.elapsed_ms);
      }
      this.onAction?.(before, after);
      this.played.set(after);
      return after;
    });
  }

  /** Plays a line, unless the game has ended by its turn: keys pressed too late do nothing. */
  move(line: string): void {
    this.act(({ view }) => (view.finished ? null : { line }));
  }

  /** Shows the same game in the page's language, or as `saved` has it, without playing. */
  refresh(saved?: { save: string; elapsed_ms: number }): Promise<Played | null> {
    return this.inTurn(async () => {
      const { save, elapsed_ms } = saved ?? {
        ...this.played.value,
        elapsed_ms: this.clock.elapsed,
      };
      const played = await ask("act", { save, elapsed_ms });
      if (saved) {
        this.clock.setTo(elapsed_ms);
      }
      this.played.set(played);
      return played;
    });
  }

  private inTurn(work: () => Promise<Played | null>): Promise<Played | null> {
    const done = this.line.then(work).catch((error: unknown) => {
      notify({ text: explain(error), passing: true });
      return null;
    });
    this.line = done;
    return done;
  }
}
