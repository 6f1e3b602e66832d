// The hand-ins that a teacher has given for each exercise. They are never stored.

import { ask } from "../../shared/engine/client";
import { clearings } from "../../shared/storage/local";
import { Store } from "../../shared/ui/store";
import type { Found } from "../engine/protocol";
import { complete, explainFailure } from "../python/marking";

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
  /** Why the marking could not go on. */
  failure?: string;
}

export class Class extends Store<ClassState> {
  private run = new AbortController();

  constructor(private readonly exercise: string) {
    super({ rows: [], leftOut: [], running: false });
  }

  /** Adds the hand-ins that `found` holds, and says how many. */
  add(found: Found): number {
    const { pupils: added, left_out } = ask("begin_class", { exercise: this.exercise, ...found });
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
        await complete(number, signal);
        const rows = this.value.rows.map((old) =>
          old.number === number ? { ...old, marked: true } : old,
        );
        this.set({ ...this.value, rows });
      }
      this.set({ ...this.value, running: false });
    } catch (error) {
      this.set({ ...this.value, running: false, failure: explainFailure(error) });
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
    return ask("csv", {
      exercise: this.exercise,
      numbers: this.value.rows.map(({ number }) => number),
    }).text;
  }

  private waiting(): Row | undefined {
    return this.value.rows.find(({ marked }) => !marked);
  }
}

const classes = new Map<string, Class>();

export function classOf(exercise: string): Class {
  const group = classes.get(exercise) ?? new Class(exercise);
  classes.set(exercise, group);
  return group;
}

clearings.subscribe(() => {
  for (const group of classes.values()) {
    group.clear();
  }
});
