// Marks the rows that wait, on all the cores.

import { ask } from "../../shared/engine/client";
import { Refusal } from "../../shared/engine/protocol";
import { Python } from "../python/interpreter";
import { complete, explainFailure, forgetting } from "../python/marking";
import { SparingPython } from "../python/sparing";

/** Each interpreter may take half a gigabyte. */
const MOST_AT_ONCE = 8;

/** A row to mark, for all the rows of its edition. */
export interface Chore {
  exercise: string;
  row: number;
  edition: number;
  /** Who wrote the code. Chores that have the same may follow one another in one worker. */
  authors?: string;
}

function keyOf({ exercise, edition }: Chore): string {
  return `${exercise} ${edition}`;
}

/** One spell of marking. Once it is stopped, it gives the engine nothing more. */
export class Marker {
  private queue: Chore[] = [];
  private readonly begun = new Map<string, Chore>();
  private readonly prepared = new Map<string, Promise<void>>();
  /** The exercises that turned out to be faulty. They stop no other. */
  private readonly refused = new Set<string>();
  private readonly run = new AbortController();
  private failure = "";

  constructor(private readonly onMarked: () => void) {}

  /** Sets what is still to mark. */
  expect(chores: Chore[]): void {
    this.queue = chores.filter(({ exercise }) => !this.refused.has(exercise));
  }

  stop(): void {
    this.run.abort();
  }

  /** Ends when no row is left, or else with the reason why it could not go on. */
  async markAll(): Promise<string> {
    const fail = (error: unknown): void => {
      this.failure ||= explainFailure(error);
      this.stop();
    };
    const cores = Math.min(navigator.hardwareConcurrency, MOST_AT_ONCE);
    while (this.queue.length > 0 && !this.run.signal.aborted) {
      await Promise.all(Array.from({ length: cores }, () => this.markSome().catch(fail)));
    }
    return this.failure;
  }

  private async markSome(): Promise<void> {
    const python = new Python();
    const sparing = new SparingPython();
    try {
      for (let chore = this.next(); chore; chore = this.next(chore.authors)) {
        sparing.turnTo(chore.authors);
        this.begun.set(keyOf(chore), chore);
        try {
          await this.mark(chore, chore.authors === undefined ? python : sparing);
        } catch (error) {
          this.giveUp(chore.exercise, error);
        } finally {
          this.begun.delete(keyOf(chore));
        }
        this.onMarked();
      }
    } finally {
      python.rest();
      sparing.rest();
    }
  }

  private giveUp(exercise: string, error: unknown): void {
    if (!(error instanceof Refusal)) {
      throw error;
    }
    this.failure ||= error.message;
    this.refused.add(exercise);
    this.expect(this.queue);
  }

  private prepare(exercise: string, python: Pick<Python, "once">): Promise<void> {
    let work = this.prepared.get(exercise);
    if (!work) {
      const { number } = ask("class.begin", { exercise });
      work = complete(number, this.run.signal, python).finally(forgetting(number));
      this.prepared.set(exercise, work);
    }
    return work;
  }

  private async mark(chore: Chore, python: Pick<Python, "once">): Promise<void> {
    const { exercise, edition } = chore;
    const isIt = (other: Chore): boolean => keyOf(other) === keyOf(chore);
    await this.prepare(exercise, python);
    this.run.signal.throwIfAborted();
    // The teacher may have changed the class in the meantime.
    const row = this.queue.find(isIt)?.row;
    if (row === undefined) {
      return;
    }
    const { number } = ask("class.begin", { exercise, row });
    const forget = forgetting(number);
    try {
      await complete(number, this.run.signal, python);
      this.run.signal.throwIfAborted();
      ask("class.finish", { exercise, number, edition });
      this.queue = this.queue.filter((other) => !isIt(other));
    } finally {
      forget();
    }
  }

  /** A core stays with the same authors while it can, then takes some whom no other core has. */
  private next(authors?: string): Chore | undefined {
    const free = this.run.signal.aborted
      ? []
      : this.queue.filter((chore) => !this.begun.has(keyOf(chore)));
    const busy = new Set([...this.begun.values()].map((chore) => chore.authors));
    return (
      free.find((chore) => chore.authors === authors) ??
      free.find((chore) => !busy.has(chore.authors)) ??
      free[0]
    );
  }
}
