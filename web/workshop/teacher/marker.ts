// Marks the rows of a class that wait, on all the cores.

import { ask } from "../../shared/engine/client";
import { Python } from "../python/interpreter";
import { complete, explainFailure, forgetting } from "../python/marking";
import type { Line } from "./protocol";

/** Each interpreter may take half a gigabyte. */
const MOST_AT_ONCE = 8;

/** One spell of marking. Once it is stopped, it gives the engine nothing more. */
export class Marker {
  private queue: Line[] = [];
  private readonly begun = new Set<number>();
  private readonly run = new AbortController();
  private failure = "";

  constructor(
    private readonly exercise: string,
    private readonly onMarked: () => void,
  ) {}

  /** Sets the rows that are still to mark. */
  expect(lines: Line[]): void {
    this.queue = lines;
  }

  stop(): void {
    this.run.abort();
  }

  /** Ends when no row is left, or else with the reason why it could not go on. */
  async markAll(): Promise<string> {
    const { signal } = this.run;
    const fail = (error: unknown): void => {
      this.failure ||= explainFailure(error);
      this.stop();
    };
    await this.prepare().catch(fail);
    const cores = Math.min(navigator.hardwareConcurrency, MOST_AT_ONCE);
    while (this.queue.length > 0 && !signal.aborted) {
      await Promise.all(Array.from({ length: cores }, () => this.markSome().catch(fail)));
    }
    return this.failure;
  }

  private async prepare(): Promise<void> {
    const { number } = ask("begin_prepare", { exercise: this.exercise });
    await complete(number, this.run.signal).finally(forgetting(number));
  }

  private async markSome(): Promise<void> {
    const python = new Python();
    try {
      for (let line = this.next(); line; line = this.next()) {
        await this.mark(line, python);
        this.onMarked();
      }
    } finally {
      python.rest();
    }
  }

  private async mark({ row, edition }: Line, python: Python): Promise<void> {
    const { exercise } = this;
    const { number } = ask("class.begin", { exercise, row });
    const forget = forgetting(number);
    this.begun.add(edition);
    try {
      await complete(number, this.run.signal, python);
      this.run.signal.throwIfAborted();
      ask("class.finish", { exercise, number, edition });
      this.queue = this.queue.filter((other) => other.edition !== edition);
    } finally {
      this.begun.delete(edition);
      forget();
    }
  }

  private next(): Line | undefined {
    const isFree = ({ edition }: Line): boolean => !this.begun.has(edition);
    return this.run.signal.aborted ? undefined : this.queue.find(isFree);
  }
}
