import { reporting } from "../../shared/engine/catalogue";
import { ask, askLong } from "../../shared/engine/client";
import type { Request } from "../../shared/engine/protocol";
import { dismissPassing } from "../../shared/ui/notices";
import { Store } from "../../shared/ui/store";
import type { Action, Played } from "../protocol";
import { Clock } from "./clock";
import type { Scoring } from "./scoring";
import { wasSeen } from "./seen";

let sessionsMade = 0;

/** One game in play. */
export class Session {
  readonly id = ++sessionsMade;
  readonly played: Store<Played>;
  readonly clock: Clock;
  /** True once the game has beaten a best result. */
  setRecord = false;

  /** `onAction` hears of each reply before the screen does. */
  constructor(
    readonly game: Scoring,
    played: Played,
    private readonly onAction?: (before: Played, after: Played) => void,
  ) {
    this.played = new Store(played);
    this.clock = new Clock(played.elapsed_ms);
  }

  /** Plays an action. If the engine cannot, the user is told and nothing changes. */
  act(action: Action): void {
    reporting(() => this.take(ask("act", this.request(action))));
  }

  /** Plays a line, unless the game has ended: keys pressed too late do nothing. */
  move(line: string): void {
    if (!this.played.value.view.finished) {
      this.act({ line });
    }
  }

  /** Like `move`, for what may take long. If the player moves on meanwhile, it is dropped. */
  ponder(line: string): Promise<void> {
    const before = this.played.value;
    return reporting(async () => {
      const after = await askLong("act", this.request({ line }));
      if (this.played.value === before) {
        this.take(after);
      }
    });
  }

  /** Shows the game as `save` has it, in the page's language, without playing. */
  refresh(save = this.played.value.save): void {
    this.played.set(ask("act", { save, elapsed_ms: this.clock.elapsed }));
  }

  private request(action: Action): Request<"act"> {
    const played = this.played.value;
    const second_try = !played.view.finished && !played.help.any && wasSeen(this.game, played);
    return { ...action, save: played.save, elapsed_ms: this.clock.elapsed, second_try };
  }

  private take(after: Played): void {
    const before = this.played.value;
    dismissPassing();
    // The engine stops the time at the end, and puts it back to zero for another try.
    if (after.view.finished || before.view.finished) {
      this.clock.run(false);
      this.clock.setTo(after.elapsed_ms);
    }
    this.onAction?.(before, after);
    this.played.set(after);
  }
}
