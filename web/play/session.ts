import { explain } from "../shared/engine/catalogue";
import { ask, askLong } from "../shared/engine/client";
import type { Action, Played } from "../shared/engine/protocol";
import { dismissPassing, notify } from "../shared/ui/notices";
import { Store } from "../shared/ui/store";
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
  /** Ahead of `played` while moves are waiting. */
  private latest: Played;
  private movesWaiting = 0;
  private line: Promise<unknown> = Promise.resolve();

  /** `onAction` hears of each reply before the screen does. */
  constructor(
    played: Played,
    private readonly onAction?: (before: Played, after: Played) => void,
  ) {
    this.played = new Store(played);
    this.latest = played;
    this.clock = new Clock(played.elapsed_ms);
  }

  /**
   * Plays an action; a function chooses it, or none, once its turn has come. Gives null if the
   * engine did not answer, which the user has then been told.
   */
  act(wanted: Action | ((played: Played) => Action | null)): Promise<Played | null> {
    return this.inTurn(async () => {
      const action: Action | null = typeof wanted === "function" ? wanted(this.latest) : wanted;
      const after = action && (await this.send(action));
      this.show();
      return after;
    });
  }

  /**
   * Plays a line, unless the game has ended by its turn: keys pressed too late do nothing. Of the
   * lines that wait together only the last is drawn, so that a large board keeps up with the keys.
   */
  move(line: string): void {
    this.movesWaiting += 1;
    this.inTurn(async () => {
      try {
        return this.latest.view.finished ? null : await this.send({ line });
      } finally {
        this.movesWaiting -= 1;
        if (this.movesWaiting === 0) {
          this.show();
        }
      }
    });
  }

  /** Shows the same game in the page's language, or as `saved` has it, without playing. */
  refresh(saved?: { save: string; elapsed_ms: number }): Promise<Played | null> {
    return this.inTurn(async () => {
      const { save, elapsed_ms } = saved ?? {
        ...this.latest,
        elapsed_ms: this.clock.elapsed,
      };
      const played = await ask("act", { save, elapsed_ms });
      if (saved) {
        this.clock.setTo(elapsed_ms);
      }
      this.latest = played;
      this.show();
      return played;
    });
  }

  private async send(action: Action): Promise<Played> {
    const before = this.latest;
    const slow = "line" in action && action.line === "hint" && before.view.game === "binero";
    const request = { ...action, save: before.save, elapsed_ms: this.clock.elapsed };
    const after = await (slow ? askLong : ask)("act", request);
    // That one action is the page's own, and no sign that the player has moved on.
    if (!("second_try" in action)) {
      dismissPassing();
    }
    // The engine stops the time at the end, and puts it back to zero for another try.
    if (after.view.finished || before.view.finished) {
      this.clock.run(false);
      this.clock.setTo(after.elapsed_ms);
    }
    this.onAction?.(before, after);
    // Steps that were never drawn go with the next ones, or a hit among them would not be seen.
    const undrawn = before === this.played.value ? undefined : before.steps;
    this.latest = undrawn ? { ...after, steps: [...undrawn, ...(after.steps ?? [])] } : after;
    return after;
  }

  private show(): void {
    if (this.played.value !== this.latest) {
      this.played.set(this.latest);
    }
  }

  private inTurn(work: () => Promise<Played | null>): Promise<Played | null> {
    const done = this.line.then(work).catch((error: unknown) => {
      notify({ text: explain(error), kind: "problem" });
      return null;
    });
    this.line = done;
    return done;
  }
}
