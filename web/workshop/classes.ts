// The hand-ins that a teacher has given for each exercise. They are never stored.

import { Store } from "../shared/ui/store";
import { ask, type Found } from "./engine";
import { mark } from "./python/runner";
import type { Game } from "./report";

export interface Row {
  pupil: string;
  number: number;
  marked: boolean;
}

export interface ClassState {
  rows: Row[];
  /** The files that went to no pupil. */
  leftOut: string[];
  running: boolean;
  /** Why Python could not be run. */
  failure?: string;
}

export class Class extends Store<ClassState> {
  private run = new AbortController();

  constructor(private readonly game: Game) {
    super({ rows: [], leftOut: [], running: false });
  }

  /** Adds the hand-ins that `found` holds, and says how many. */
  add(found: Found): number {
    const { pupils: added, left_out } = ask("begin_class", { game: this.game, ...found });
    const rows = [...this.value.rows, ...added.map((row) => ({ ...row, marked: false }))];
    this.set({ ...this.value, rows, leftOut: [...this.value.leftOut, ...left_out] });
    this.resume();
    return added.length;
  }

  /** Marks the rows that are waiting, one after the other. */
  async resume(): Promise<void> {
    if (this.value.running) {
      return;
    }
    this.run = new AbortController();
    const { signal } = this.run;
    this.set({ ...this.value, running: true, failure: undefined });
    try {
      for (let row = this.waiting(); row; row = this.waiting()) {
        const { number } = row;
        await mark(number, signal);
        const rows = this.value.rows.map((old) =>
          old.number === number ? { ...old, marked: true } : old,
        );
        this.set({ ...this.value, rows });
      }
      this.set({ ...this.value, running: false });
    } catch (error) {
      const failure = signal.aborted ? undefined : String(error);
      this.set({ ...this.value, running: false, failure });
    }
  }

  stop(): void {
    this.run.abort();
  }

  clear(): void {
    this.stop();
    for (const { number } of this.value.rows) {
      ask("forget", { number });
    }
    this.set({ ...this.value, rows: [], leftOut: [] });
  }

  csv(): string {
    return ask("csv", { game: this.game, numbers: this.value.rows.map(({ number }) => number) });
  }

  private waiting(): Row | undefined {
    return this.value.rows.find(({ marked }) => !marked);
  }
}

export const classes: Record<Game, Class> = {
  binero: new Class("binero"),
  maze: new Class("maze"),
  cheese: new Class("cheese"),
};
