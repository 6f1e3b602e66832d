// One Python shell: a run of a file, then the commands typed after it.
//
// Stop ends the interpreter, as does `input()` in a browser where Python cannot wait. So the shell
// keeps a journal of what has been done, which the next interpreter does again in silence.

import type { Place } from "../../../shared/replay/recording";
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
import { buttonWords } from "../../window/looks";
import { Screen } from "../../window/screen";
import { isInFile } from "../ErrorCard";
import { Folder } from "./folder";
import { type Block, Log } from "./log";

/** A window that has not waited for this long is taken to be stuck in a loop. */
const STUCK_MS = 500;
const NOTES = {
  exited: "workshop.console.crashed",
  overflowed: "workshop.console.crashed",
  silent: "workshop.console.silent",
  too_long: "workshop.console.too_long",
  flooded: "workshop.console.crashed",
} as const;

const definitionsOf = ({ files, main }: Project): string => JSON.stringify([files, main]);

export class Shell {
  readonly log = new Log();
  readonly status = new Store<"idle" | "running" | "asking">("idle");
  /** The last line known to have run. */
  readonly place = new Store<Place | undefined>(undefined);
  /** The commands typed so far, the latest last. */
  readonly history: string[] = [];

  readonly screen = new Screen((line) => this.running?.say(line));

  private journal: Entry[] = [];
  private seed = 0;
  /** One that has done the whole journal. */
  private interpreter: Interpreter | undefined;
  /** The one at work, and since when. */
  private running: Interpreter | undefined;
  private startedAt = 0;
  /** The files whose definitions it holds. */
  private defined = "";
  private waiting: Entry | undefined;
  /** Answers typed before the program asked for them. */
  private ahead: string[] = [];
  private playing = new AbortController();

  constructor(readonly folder = new Folder()) {
    this.close();
  }

  /** Starts afresh with a run of the project's main file. */
  async run(project: Project): Promise<void> {
    this.close();
    await this.play({ run: this.withData(project), answers: [], clocks: [] });
  }

  /** Runs a command with the project's present definitions. False if it needs more lines. */
  async command(source: string, project: Project): Promise<boolean> {
    const echo = { typed: source.trimEnd(), isCommand: true };
    this.log.add(echo);
    const isDefined = this.defined === definitionsOf(project);
    if (
      !isDefined &&
      !(await this.play({ load: this.withData(project), answers: [], clocks: [] }))
    ) {
      return true;
    }
    if ((await this.play({ command: source, answers: [], clocks: [] }))?.incomplete) {
      this.log.blocks.set(this.log.blocks.value.filter((block) => block !== echo));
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
    if (!entry) {
      this.ahead.push(line);
      return;
    }
    this.waiting = undefined;
    this.log.add({ typed: line, isCommand: false });
    if (this.running) {
      this.status.set("running");
      this.running.say(JSON.stringify(line));
    } else {
      this.play({ ...entry, answers: [...entry.answers, line] });
    }
  }

  /** For how many milliseconds the program has run without waiting. */
  busyTime(): number {
    const { isWaiting = true, restedAt = 0 } = this.running ?? {};
    return isWaiting ? 0 : performance.now() - Math.max(this.startedAt, restedAt);
  }

  stop(): void {
    if (this.status.value !== "idle") {
      const isAsking = this.status.value === "asking";
      const isPlaying = this.screen.overall.value.windows.length > 0 && this.busyTime() < STUCK_MS;
      this.playing.abort();
      this.settle(
        isPlaying && !isAsking
          ? { note: "workshop.window.stopped" }
          : {
              note: isAsking ? "workshop.console.stopped" : "workshop.console.interrupted",
              place: this.place.value,
              isFault: !isAsking,
            },
      );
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
    this.log.blocks.set([]);
    this.screen.clear();
  }

  private withData(project: Project): Project {
    return { ...project, data: { ...project.data, ...this.folder.files.value } };
  }

  /** Ends an entry that did not finish. It stays out of the journal, so the definitions come anew. */
  private settle(block?: Block): void {
    this.waiting = undefined;
    this.running = undefined;
    this.screen.isLive.set(false);
    // Lines that no question took can be had back from the history.
    this.history.push(...this.ahead.splice(0).filter(Boolean));
    this.defined = this.journal.length > 0 ? this.defined : "";
    this.log.flush();
    if (block) {
      this.log.add(block);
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
      words: buttonWords(),
    });
    if (!this.interpreter) {
      this.screen.clear();
    }
    const interpreter = this.interpreter ?? python.take();
    const said: DeskEvent = {};
    const hear = (event: DeskEvent): void => {
      Object.assign(said, event);
      if (event.output) {
        this.log.print(event.output);
      }
      if (event.error) {
        // With no memory left, Python cannot even note where it was.
        const place = this.place.value ? [{ ...this.place.value, inside: "<module>" }] : [];
        const isLost = event.error.calls.length === 0;
        this.log.add({ error: isLost ? { ...event.error, calls: place } : event.error });
      }
      if (event.place && isInFile(event.place)) {
        this.place.set(event.place);
      }
      this.follow(event);
      if (event.listens) {
        this.ask(entry);
      }
    };
    this.interpreter = undefined;
    [this.running, this.startedAt] = [interpreter, performance.now()];
    this.screen.isLive.set(true);
    this.playing = new AbortController();
    const { signal } = this.playing;
    this.place.set(undefined);
    this.status.set("running");
    try {
      const ending = await interpreter.run(job, events(hear), signal);
      const done = { ...entry, clocks: said.clocks ?? [], answers: said.answers ?? entry.answers };
      this.running = undefined;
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

  /** Takes what concerns the program's windows and files. */
  private follow({ frame, note, mishap, written }: DeskEvent): void {
    if (frame) {
      this.screen.apply(frame);
    }
    if (note) {
      this.log.add(note);
    }
    if (mishap) {
      this.log.addMishap(mishap);
    }
    if (written) {
      this.folder.change({ [written[0]]: written[1] });
    }
  }

  private ask(entry: Entry): void {
    this.log.flush();
    this.waiting = entry;
    this.status.set("asking");
    const next = this.ahead.shift();
    if (next !== undefined) {
      this.answer(next);
    }
  }

  private finished(entry: Entry, said: DeskEvent): void {
    const isWhole = "run" in entry && !said.error && !said.lacked;
    if (!said.incomplete) {
      this.journal.push(entry);
    }
    // A run that fails has not reached the definitions below its error.
    if ("load" in entry || isWhole) {
      this.defined = definitionsOf("load" in entry ? entry.load : entry.run);
    }
    this.settle(isWhole ? { note: "workshop.console.finished" } : undefined);
  }

  private interrupted(entry: Entry, ending: Exclude<Ending, "finished">, said: DeskEvent): void {
    if (said.asks) {
      this.screen.isLive.set(false);
      this.ask(entry);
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
