import type { Played } from "../shared/engine/protocol";
import type { GameName } from "../shared/engine/views";
import {
  type Fields,
  isFields,
  onWrittenElsewhere,
  read,
  setAside,
  write,
} from "../shared/storage/local";

const EARLIER_KEPT = 8;

/** A game as the browser stores it. */
export interface Saved {
  save: string;
  code: string;
  /** Beside the save because a closing tab has no time to ask the engine for a new one. */
  elapsed_ms: number;
  /** Begun and not finished. */
  under_way: boolean;
}

export function savedOf({ save, code, moves, view }: Played, elapsed_ms: number): Saved {
  return { save, code, elapsed_ms, under_way: moves > 0 && !view.finished };
}

function interpretGame(fields: unknown): Saved | null {
  if (!isFields(fields)) {
    return null;
  }
  const { save, code, elapsed_ms, under_way } = fields;
  if (typeof save !== "string" || typeof code !== "string" || typeof elapsed_ms !== "number") {
    return null;
  }
  return { save, code, elapsed_ms, under_way: under_way === true };
}

function interpretList({ games }: Fields): Saved[] | null {
  const list = Array.isArray(games) ? games.map(interpretGame) : null;
  return list?.every((game): game is Saved => game !== null) ? list : null;
}

/** Where one of the three games is stored: the game in play, and those that it replaced. */
export class Slot {
  /** The save that this tab last read or wrote. Any other one is another tab's. */
  private known: string | undefined;
  private readonly name: string;
  private readonly earlierName: string;

  constructor(game: GameName) {
    this.name = `game.${game}`;
    this.earlierName = `earlier.${game}`;
  }

  peek(): Saved | null {
    return read(this.name, interpretGame);
  }

  /** Notes that this tab now plays `saved`, which it read here. */
  adopt(saved: Saved): void {
    this.known = saved.save;
  }

  /** Stores a game. True if another tab's was there; that one joins the earlier games. */
  store(saved: Saved): boolean {
    const found = this.peek();
    const foreign = found !== null && found.save !== this.known;
    if (foreign) {
      this.remember(found);
    }
    write(this.name, saved);
    this.adopt(saved);
    return foreign;
  }

  /** Updates the time alone, and only of this tab's own game. */
  storeTime(elapsed_ms: number): void {
    const found = this.peek();
    if (found && found.save === this.known && found.elapsed_ms < elapsed_ms) {
      write(this.name, { ...found, elapsed_ms });
    }
  }

  setAside(why: "damaged" | "newer"): void {
    setAside(this.name, why);
  }

  onWrittenElsewhere(listener: (saved: Saved) => void): void {
    onWrittenElsewhere(this.name, () => {
      const found = this.peek();
      if (found && found.save !== this.known) {
        listener(found);
      }
    });
  }

  /** The games that were replaced, the latest first. */
  earlier(): Saved[] {
    return read(this.earlierName, interpretList) ?? [];
  }

  /** Adds to the earlier games. When there are too many, one that is not under way goes first. */
  remember(saved: Saved): void {
    const superseded = ({ code, under_way }: Saved): boolean =>
      code === saved.code && (saved.under_way || !under_way);
    const games = [saved, ...this.earlier().filter((game) => !superseded(game))];
    if (games.length > EARLIER_KEPT) {
      games.splice(games.map(({ under_way }) => under_way).lastIndexOf(false), 1);
    }
    write(this.earlierName, { games });
  }

  forget({ save }: Saved): void {
    write(this.earlierName, { games: this.earlier().filter((game) => game.save !== save) });
  }
}
