// One Python session: a run of a file, then the commands typed after it.
//
// Stop and `input()` both end the interpreter. So the session keeps a journal of what has been done,
// which the next interpreter does again in silence.

import type { Place, PythonError } from "../../../shared/replay/recording";
import { Store } from "../../../shared/ui/store";
import {
  type Ending,
  type Interpreter,
  LIFETIME_SECONDS,
  python,
  SILENCE_SECONDS,
} from "../../python/interpreter";
import { type DeskEvent, deskJob, type Entry, events, type Project } from "../../python/jobs";
import { explainFailure } from "../../python/marking";
import { isInFile } from "../ErrorCard";

export type Block =
  | { output: string }
  | { typed: string; isCommand: boolean }
  | { error: PythonError }
  | { note: string; values?: Record<string, string | number>; place?: Place; isFault?: boolean }
  | { failure: string };

const MOST_BLOCKS = 1000;
const BATCH_MS = 40;
const NOTES = {
  exited: "workshop.console.crashed",
  silent: "workshop.console.silent",
  too_long: "workshop.console.too_long",
  flooded: "workshop.console.crashed",
};

export class Session {
  readonly blocks = new Store<Block[]>([]);
  readonly status = new Store<"idle" | "running" | "asking">("idle");
  /** The last line known to have run. */
  readonly place = new Store<Place | undefined>(undefined);
  /** The commands typed so far, the latest last. */
  readonly history: string[] = [];

  private journal: Entry[] = [];
  private seed = 0;
  /** One that has done the whole journal. */
  private interpreter: Interpreter | undefined;
  /** The files whose definitions it holds. */
  private defined = "";
  private waiting: Entry | undefined;
  /** Answers typed before the program asked for them. */
  private ahead: string[] = [];
  private unshown = "";
  private playing = new AbortController();

  constructor() {
    this.close();
  }

  /** Starts afresh with a run of the project's main file. */
  async run(project: Project): Promise<void> {
    this.close();
    await this.play({ run: project, answers: [], clocks: [] });
  }

  /** Runs a command with the project's present definitions. False if it needs more lines. */
  async command(source: string, project: Project): Promise<boolean> {
    const echo = { typed: source.trimEnd(), isCommand: true };
    this.add(echo);
    const isDefined = this.defined === JSON.stringify(project);
    if (!isDefined && !(await this.play({ load: project, answers: [], clocks: [] }))) {
      return true;
    }
    if ((await this.play({ command: source, answers: [], clocks: [] }))?.incomplete) {
      this.blocks.set(this.blocks.value.filter((block) => block !== echo));
      return false;
    }
    if (this.history.at(-1) !== echo.typed) {
      this.history.push(echo.typed);
    }
    return true;
  }

  /** Gives a line to the program's `input()`, now or at its next question. */
  answer(line: string): void {
    const entry = this.waiting;
    if (entry) {
      this.waiting = undefined;
      this.add({ typed: line, isCommand: false });
      this.play({ ...entry, answers: [...entry.answers, line] });
    } else {
      this.ahead.push(line);
    }
  }

  stop(): void {
    if (this.status.value !== "idle") {
      const isAsking = this.status.value === "asking";
      this.playing.abort();
      this.settle({
        note: isAsking ? "workshop.console.stopped" : "workshop.console.interrupted",
        place: this.place.value,
        isFault: !isAsking,
      });
    }
  }

  /** Forgets everything but the history. */
  close(): void {
    this.playing.abort();
    this.interpreter?.end();
    this.interpreter = undefined;
    this.journal = [];
    this.seed = Math.floor(Math.random() * 2 ** 32);
    this.settle();
    this.blocks.set([]);
  }

  private add(block: Block): void {
    this.flush();
    this.blocks.set([...this.blocks.value.slice(-MOST_BLOCKS), block]);
  }

  /** Output is shown in batches, since the page lays the whole log out for each. */
  private print(text: string): void {
    if (!this.unshown) {
      setTimeout(() => this.flush(), BATCH_MS);
    }
    this.unshown += text;
  }

  private flush(): void {
    const output = this.unshown;
    this.unshown = "";
    if (output) {
      this.add({ output });
    }
  }

  /** Ends an entry that did not finish. It stays out of the journal, so the definitions come anew. */
  private settle(block?: Block): void {
    this.waiting = undefined;
    // Lines that no question took can be had back from the history.
    this.history.push(...this.ahead.splice(0).filter(Boolean));
    this.defined = this.journal.length > 0 ? this.defined : "";
    this.flush();
    if (block) {
      this.add(block);
    }
    this.status.set("idle");
  }

  /** Gives all that the entry's events said, or undefined if it did not finish. */
  private async play(entry: Entry): Promise<DeskEvent | undefined> {
    const job = deskJob({
      do: "console",
      seed: this.seed,
      past: this.interpreter ? [] : this.journal,
      entry,
    });
    const interpreter = this.interpreter ?? python.take();
    const said: DeskEvent = {};
    const hear = (event: DeskEvent): void => {
      Object.assign(said, event);
      if (event.output) {
        this.print(event.output);
      }
      if (event.error) {
        // With no memory left, Python cannot even note where it was.
        const place = this.place.value ? [{ ...this.place.value, inside: "<module>" }] : [];
        const isLost = event.error.calls.length === 0;
        this.add({ error: isLost ? { ...event.error, calls: place } : event.error });
      }
      if (event.place && isInFile(event.place)) {
        this.place.set(event.place);
      }
    };
    this.interpreter = undefined;
    this.playing = new AbortController();
    const { signal } = this.playing;
    this.place.set(undefined);
    this.status.set("running");
    try {
      const ending = await interpreter.run(job, events(hear), signal);
      const done = { ...entry, clocks: said.clocks ?? [] };
      if (ending !== "finished") {
        this.interrupted(done, ending, said);
        return undefined;
      }
      this.interpreter = interpreter;
      this.finished(done, said);
      return said;
    } catch (error) {
      if (!signal.aborted) {
        this.settle({ failure: explainFailure(error) });
      }
      return undefined;
    }
  }

  private finished(entry: Entry, said: DeskEvent): void {
    if (!said.incomplete) {
      this.journal.push(entry);
    }
    // A run that fails has not reached the definitions below its error.
    if ("load" in entry || ("run" in entry && !said.error)) {
      this.defined = JSON.stringify("load" in entry ? entry.load : entry.run);
    }
    this.settle("run" in entry && !said.error ? { note: "workshop.console.finished" } : undefined);
  }

  private interrupted(entry: Entry, ending: Exclude<Ending, "finished">, said: DeskEvent): void {
    if (said.asks) {
      this.flush();
      this.waiting = entry;
      this.status.set("asking");
      const next = this.ahead.shift();
      if (next !== undefined) {
        this.answer(next);
      }
      return;
    }
    const values = {
      count: said.flood ?? 0,
      seconds: ending === "silent" ? SILENCE_SECONDS : LIFETIME_SECONDS,
    };
    this.settle({
      note: said.flood ? "workshop.console.flood" : NOTES[ending],
      values,
      place: this.place.value,
      isFault: true,
    });
  }
}
