// The page's side of the class's table. Nothing of it goes into the browser's storage.

import { refusal, reporting, translate } from "../../../shared/engine/catalogue";
import { ask, engineState } from "../../../shared/engine/client";
import type { Reply, Request } from "../../../shared/engine/protocol";
import { clearings } from "../../../shared/storage/local";
import { settings } from "../../../shared/storage/settings";
import { askBeforeClosing } from "../../../shared/ui/closing";
import { Store } from "../../../shared/ui/store";
import { type Own, taskOfOwn, wholeExercises } from "../../course/exercises";
import type { Found } from "../../engine/protocol";
import type { Group } from "../group";
import { Marker } from "../marker";
import type { Change, ClassView } from "../protocol";
import { type Reader, readerOf } from "../reports";
import type { TermView } from "./protocol";
import { downloadTerm, type SavedTerm } from "./termFile";

export const TERM_ADDRESS = "teacher/class";
const ROLL = "term";

/** While pupils are marked, the table is drawn again this often at most. */
const REDRAW_MILLISECONDS = 1000;

interface State {
  running: boolean;
  unsaved: boolean;
  /** Why the marking could not go on. */
  failure: string;
}

/** The field that a change types in, if that is all it does. */
function fieldOf(change: Change): string | undefined {
  switch (change.change) {
    case "comment":
      return `comment ${change.row}`;
    case "draft":
      return `draft ${change.row} ${change.serial}`;
    case "figure":
      return `figure ${change.row} ${change.key}`;
    default:
      return undefined;
  }
}

class Term extends Store<State> {
  private reports = new Map<string, Reader>();
  /** The teacher's own exercises that the engine's table has, by their `workId`. */
  private readonly exercises = new Map<string, Own>();
  private seen?: { language: string; view: TermView; classes: Map<string, ClassView> };
  /** The table as it would be saved, and what was typed since. An engine that restarts has neither. */
  private copy?: { text: string; typed: Map<string, Request<"class.change">> };
  /** The table before the last step, until anything else is changed. */
  private before?: string;
  private edits = 0;
  private restarts = 0;
  private marker?: Marker;
  private isPaused = false;
  private redraw: ReturnType<typeof setTimeout> | undefined;

  readonly roll = this.groupOf(ROLL);

  get view(): TermView {
    return this.look().view;
  }

  get canUndo(): boolean {
    return this.before !== undefined;
  }

  /** The roll or a column, for the screens of a class. */
  groupOf(exercise: string): Group {
    const owner = this;
    return {
      exercise,
      get value() {
        return owner.value;
      },
      get view() {
        const { classes } = owner.look();
        const view = classes.get(exercise) ?? ask("class.view", { exercise });
        classes.set(exercise, view);
        return view;
      },
      get reports() {
        const held = owner.view.columns.find((column) => column.exercise === exercise)?.reports;
        return new Map(
          (held ?? []).flatMap(({ serial, checksum }) => {
            const read = owner.reports.get(checksum);
            return read ? [[serial, read] as const] : [];
          }),
        );
      },
      change: (change) => this.change(exercise, change),
      changed: () => this.changed(),
      save: () => this.save(),
    };
  }

  add(found: Found): Reply<"term.add"> {
    const reply = this.step(() => ask("term.add", found));
    for (const { checksum, base64 } of reply.reports) {
      this.reports.set(checksum, this.reports.get(checksum) ?? readerOf(base64));
    }
    return reply;
  }

  weigh(ids: string[], text: string): void {
    this.step(() => ids.map((id) => ask("term.weigh", { id, text })));
  }

  /** Has the table mark with these exercises, in place of any other version of them. */
  offer(exercises: Own[]): void {
    const isNew = (own: Own): boolean => {
      const known = this.exercises.get(own.id);
      return !known || taskOfOwn(known).exercise !== taskOfOwn(own).exercise;
    };
    const fresh = exercises.filter(isNew);
    if (fresh.length > 0) {
      this.halt();
      for (const own of fresh) {
        ask("term.exercise", { exercise: taskOfOwn(own).exercise });
        this.exercises.set(own.id, own);
      }
      this.changed();
    }
  }

  undo(): void {
    if (this.before !== undefined) {
      this.halt();
      ask("term.open", { text: this.before });
      this.changed();
    }
  }

  open({ text, exercises, reports }: SavedTerm): void {
    this.offer(exercises);
    ask("term.open", { text });
    this.halt();
    this.reports = reports;
    this.changed();
    this.show({ unsaved: false });
  }

  clear(): void {
    this.halt();
    ask("term.clear", {});
    this.reports = new Map();
    this.exercises.clear();
    this.changed();
    this.offer(wholeExercises.value);
  }

  async save(): Promise<void> {
    const { edits } = this;
    await downloadTerm(this.saved(ask("term.save", {}).text));
    this.show({ unsaved: this.edits !== edits });
  }

  async resume(): Promise<void> {
    const waiting = this.view.columns.flatMap((column) => column.waiting);
    this.isPaused = false;
    this.marker?.expect(waiting);
    if (this.marker || waiting.length === 0) {
      return;
    }
    const marker = new Marker(() => {
      this.redraw ??= setTimeout(() => this.refresh({}), REDRAW_MILLISECONDS);
    });
    marker.expect(waiting);
    this.marker = marker;
    this.show({ running: true, failure: "" });
    const failure = await marker.markAll();
    if (this.marker === marker) {
      this.marker = undefined;
      this.refresh({ running: false, failure });
    }
  }

  stop(): void {
    this.halt();
    this.isPaused = true;
    this.refresh({});
  }

  /** Gives the table to a new engine. If it fails again, what to do next is left to the teacher. */
  restore(): void {
    const { copy } = this;
    if (!copy) {
      return;
    }
    this.restarts += 1;
    try {
      for (const own of this.exercises.values()) {
        ask("term.exercise", { exercise: taskOfOwn(own).exercise });
      }
      ask("term.open", { text: copy.text });
      for (const request of copy.typed.values()) {
        ask("class.change", request);
      }
    } catch {
      this.copy = undefined;
      this.refresh({ failure: translate("class.rescued") });
      reporting(() => downloadTerm(this.saved(copy.text)));
      return;
    }
    this.refresh({});
    if (this.restarts === 1) {
      this.resume();
    }
    if (this.roll.view.rows.length > 0) {
      this.show({ failure: translate("class.restarted") });
    }
  }

  private saved(text: string): SavedTerm {
    return { text, exercises: [...this.exercises.values()], reports: this.reports };
  }

  private look(): NonNullable<Term["seen"]> {
    const { language } = settings.value;
    if (this.seen?.language !== language) {
      this.seen = { language, view: ask("term.view", {}), classes: new Map() };
    }
    return this.seen;
  }

  private change(exercise: string, change: Change): void {
    const field = fieldOf(change);
    const request = { exercise, ...change };
    if (field === undefined || !this.copy) {
      this.step(() => ask("class.change", request));
      return;
    }
    this.checkEngine();
    ask("class.change", request);
    this.copy.typed.set(`${exercise} ${field}`, request);
    this.before = undefined;
    this.edits += 1;
    this.refresh({ unsaved: true });
  }

  /** Makes a change that can be undone. One that changes nothing leaves the last to undo. */
  private step<T>(make: () => T): T {
    this.checkEngine();
    const before = ask("term.save", {}).text;
    const result = make();
    const { text } = ask("term.save", {});
    if (text !== before) {
      this.changed(text, before);
    }
    return result;
  }

  /** An engine that has crashed is given no change, since the next one would not have it. */
  private checkEngine(): void {
    if (!engineState.value.isReady) {
      throw refusal("class.restarting");
    }
  }

  private changed(text = ask("term.save", {}).text, before?: string): void {
    this.copy = { text, typed: new Map() };
    this.before = before;
    this.edits += 1;
    this.seen = undefined;
    this.show({ unsaved: this.roll.view.rows.length > 0 });
    if (!this.isPaused) {
      this.resume();
    }
  }

  /** Ends the work under way, which is about a table that is no longer there. */
  private halt(): void {
    this.marker?.stop();
    this.marker = undefined;
    this.isPaused = false;
    this.show({ running: false, failure: "" });
  }

  private refresh(change: Partial<State>): void {
    clearTimeout(this.redraw);
    this.redraw = undefined;
    this.seen = engineState.value.isReady ? undefined : this.seen;
    this.show(change);
  }

  private show(change: Partial<State>): void {
    this.set({ ...this.value, ...change });
  }
}

export const term = new Term({ running: false, unsaved: false, failure: "" });

engineState.subscribe(({ isReady }) => {
  if (isReady) {
    // By then, the new engine has been given the teachers' own exercises.
    queueMicrotask(() => term.restore());
  } else if (term.value.running) {
    term.stop();
  }
});

clearings.subscribe(() => term.clear());

askBeforeClosing(() => term.value.unsaved);
