// The page's side of the classes that are being marked. Nothing of them goes into the browser's storage.

import { ask } from "../../shared/engine/client";
import type { Reply } from "../../shared/engine/protocol";
import { clearings } from "../../shared/storage/local";
import { settings } from "../../shared/storage/settings";
import { Store } from "../../shared/ui/store";
import type { Found } from "../engine/protocol";
import { Python } from "../python/interpreter";
import { complete, explainFailure } from "../python/marking";
import type { Change, ClassView, Line, Mismatch } from "./protocol";

/** Each interpreter may take half a gigabyte. */
const MOST_AT_ONCE = 8;
/** While a class is marked, its table is drawn again this often at most. */
const REDRAW_MILLISECONDS = 400;

interface State {
  running: boolean;
  unsaved: boolean;
  /** Why the marking could not go on. */
  failure: string;
}

export class Class extends Store<State> {
  /** Reads the PDF of that serial. */
  readonly reports = new Map<number, () => Promise<Blob>>();
  /** What the teacher has typed in a pupil's file, and not had marked yet. */
  readonly drafts = new Map<string, string>();
  private seen?: { language: string; view: ClassView };
  private run = new AbortController();
  private queue: Line[] = [];
  private readonly begun = new Set<number>();
  private redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly exercise: string) {
    super({ running: false, unsaved: false, failure: "" });
  }

  get view(): ClassView {
    const { language } = settings.value;
    if (this.seen?.language !== language) {
      this.seen = { language, view: ask("class.view", { exercise: this.exercise }) };
    }
    return this.seen.view;
  }

  add(found: Found): Mismatch | undefined {
    const { first, mismatch } = ask("class.add", { exercise: this.exercise, ...found });
    for (const [rank, { open }] of found.entries.entries()) {
      if (open) {
        this.reports.set(first + rank, open);
      }
    }
    this.changed();
    return mismatch;
  }

  change(change: Change): void {
    ask("class.change", { exercise: this.exercise, ...change });
    this.changed();
  }

  /** To be called after any request that changes the class. Marks the rows that now wait. */
  changed(): void {
    this.show({});
    this.queue = this.view.rows.filter(({ status }) => status === "waiting");
    this.set({ ...this.value, unsaved: this.view.rows.length > 0 });
    if (!this.run.signal.aborted) {
      this.resume();
    }
  }

  /** The program of each pupil who handed something in. */
  handIns(): Reply<"hand_in">[] {
    const present = this.view.rows.filter(({ status }) => status !== "absent");
    return present.map(({ row }) => {
      const work = ask("class.begin", { exercise: this.exercise, row });
      const handIn = ask("hand_in", work);
      ask("forget", work);
      return handIn;
    });
  }

  saved(): void {
    this.set({ ...this.value, unsaved: false });
  }

  /** Marks the rows that wait, on all the cores. */
  async resume(): Promise<void> {
    this.queue = this.view.rows.filter(({ status }) => status === "waiting");
    if (this.value.running || this.queue.length === 0) {
      return;
    }
    const run = new AbortController();
    this.run = run;
    this.show({ running: true, failure: "" });
    let failure = "";
    const fail = (error: unknown): void => {
      failure ||= explainFailure(error);
      run.abort();
    };
    const { number } = ask("begin_prepare", { exercise: this.exercise });
    await complete(number, run.signal).catch(fail);
    ask("forget", { number });
    const cores = Math.min(navigator.hardwareConcurrency, MOST_AT_ONCE);
    while (this.queue.length > 0 && !run.signal.aborted) {
      await Promise.all(Array.from({ length: cores }, () => this.markSome(run.signal).catch(fail)));
    }
    if (this.run === run) {
      this.show({ running: false, failure });
    }
  }

  stop(): void {
    this.run.abort();
  }

  /** Stops the work under way, whose results would be about a class that is no longer there. */
  reset(): void {
    this.stop();
    this.run = new AbortController();
    this.begun.clear();
    this.reports.clear();
    this.drafts.clear();
    this.show({ running: false, failure: "" });
  }

  clear(): void {
    this.reset();
    this.change({ change: "clear" });
  }

  private show(change: Partial<State>): void {
    clearTimeout(this.redraw);
    this.redraw = undefined;
    this.seen = undefined;
    this.set({ ...this.value, ...change });
  }

  private async markSome(signal: AbortSignal): Promise<void> {
    const { exercise } = this;
    const python = new Python();
    try {
      for (let line = this.next(signal); line; line = this.next(signal)) {
        const { row, edition } = line;
        const { number } = ask("class.begin", { exercise, row });
        this.begun.add(edition);
        try {
          await complete(number, signal, python);
          signal.throwIfAborted();
          ask("class.finish", { exercise, number, edition });
          this.queue = this.queue.filter((other) => other.edition !== edition);
        } finally {
          this.begun.delete(edition);
          ask("forget", { number });
        }
        this.redraw ??= setTimeout(() => this.show({}), REDRAW_MILLISECONDS);
      }
    } finally {
      python.rest();
    }
  }

  private next(signal: AbortSignal): Line | undefined {
    return signal.aborted ? undefined : this.queue.find(({ edition }) => !this.begun.has(edition));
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

addEventListener("beforeunload", (event) => {
  if ([...classes.values()].some(({ value, drafts }) => value.unsaved || drafts.size > 0)) {
    event.preventDefault();
    // Browsers before 2023 ask only if this is set.
    event.returnValue = true;
  }
});
