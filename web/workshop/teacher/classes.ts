// The page's side of the classes that are being marked. Nothing of them goes into the browser's storage.

import { refusal, reporting, translate } from "../../shared/engine/catalogue";
import { ask, engineState } from "../../shared/engine/client";
import type { Reply } from "../../shared/engine/protocol";
import type { Bot } from "../../shared/replay/bots";
import { clearings } from "../../shared/storage/local";
import { settings } from "../../shared/storage/settings";
import { askBeforeClosing } from "../../shared/ui/closing";
import { notify } from "../../shared/ui/notices";
import { Store } from "../../shared/ui/store";
import type { Task } from "../course/exercises";
import type { Found } from "../engine/protocol";
import { Marker } from "./marker";
import { downloadMarking, type OpenedMarking } from "./markingFile";
import type { Change, ClassView } from "./protocol";
import { type Reader, readerOf } from "./reports";

/** While a class is marked, its table is drawn again this often at most. */
const REDRAW_MILLISECONDS = 400;

interface State {
  running: boolean;
  unsaved: boolean;
  /** Why the marking could not go on. */
  failure: string;
}

/** The field that a change types in, if it comes at every key. */
function fieldOf(change?: Change): string | undefined {
  if (change?.change === "draft") {
    return `${change.row} ${change.serial}`;
  }
  return change?.change === "comment" ? String(change.row) : undefined;
}

export class Class extends Store<State> {
  /** Reads the PDF of that serial. */
  reports = new Map<number, Reader>();
  /** Stands for the pupils that it holds: closing them or opening others gives another. */
  identity = {};
  private seen?: { language: string; view: ClassView };
  private programs?: { lineUp: string; bots: Bot[] };
  /** The class as it would be saved, and the last key typed since. An engine that restarts has neither. */
  private copy?: { saved: Reply<"class.save">; typed?: Change };
  private restarts = 0;
  private marker?: Marker;
  private isPaused = false;
  private redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(private task: Task) {
    super({ running: false, unsaved: false, failure: "" });
  }

  /** The engine's name for the version of the exercise that the class is marked with. */
  get exercise(): string {
    return this.task.exercise;
  }

  get view(): ClassView {
    const { language } = settings.value;
    if (this.seen?.language !== language) {
      this.seen = { language, view: ask("class.view", { exercise: this.exercise }) };
    }
    return this.seen.view;
  }

  /** The marked program of each pupil. It is the same list for as long as they do not change. */
  get bots(): Bot[] {
    const { rows } = this.view;
    const lineUp = JSON.stringify(rows.map(({ name, edition, status }) => [name, edition, status]));
    if (this.programs?.lineUp !== lineUp) {
      this.programs = { lineUp, bots: ask("class.programs", { exercise: this.exercise }).programs };
    }
    return this.programs.bots;
  }

  add(found: Found): Reply<"class.add"> {
    const reply = ask("class.add", { ...this.named(), ...found });
    for (const serial of reply.serials) {
      const open = found.entries[serial - reply.first]?.open;
      if (open) {
        this.reports.set(serial, open);
      }
    }
    for (const { serial, base64 } of reply.unfolded) {
      this.reports.set(serial, readerOf(base64));
    }
    if (reply.has_news) {
      this.changed();
    }
    return reply;
  }

  change(change: Change): void {
    ask("class.change", { ...this.named(), ...change });
    this.changed(change);
  }

  /** To be called after any request that changes the class. Marks the rows that now wait. */
  changed(change?: Change): void {
    const field = fieldOf(change);
    const isSameField = field !== undefined && field === fieldOf(this.copy?.typed);
    const saved = (isSameField && this.copy?.saved) || ask("class.save", this.named());
    this.copy = { saved, typed: field === undefined ? undefined : change };
    this.seen = undefined;
    this.show({ unsaved: this.view.rows.length > 0 || this.view.can_redo });
    if (!this.isPaused) {
      this.resume();
    }
  }

  /** Takes the place of the class that was open, to be marked with `task`. */
  open(task: Task, { text, checksums, reports }: OpenedMarking): void {
    ask("class.open", { exercise: task.exercise, text, checksums });
    if (task.exercise !== this.exercise) {
      this.clear();
    }
    this.identity = {};
    this.startOver(task, reports);
    this.set({ ...this.value, unsaved: false });
  }

  /** Takes the class of `source`, which may be this one, to mark it again with a corrected `task`. */
  takeOver(source: Class, task: Task): void {
    const { reports, view } = source;
    ask("class.carry", { exercise: task.exercise, from: source.exercise });
    if (source !== this) {
      source.clear();
    }
    this.startOver(task, reports);
    if (view.rows.length > 0) {
      notify({ text: translate("class.corrected"), kind: "news" });
    }
  }

  clear(): void {
    ask("class.change", { ...this.named(), change: "clear" });
    this.identity = {};
    this.startOver(this.task, new Map());
  }

  async save(): Promise<void> {
    const saved = ask("class.save", this.named());
    const { copy } = this;
    await downloadMarking(this.task, saved, this.reports);
    if (this.copy === copy) {
      this.set({ ...this.value, unsaved: false });
    }
  }

  async resume(): Promise<void> {
    const waiting = this.view.rows
      .filter(({ status }) => status === "waiting")
      .map(({ row, edition }) => ({ exercise: this.exercise, row, edition }));
    this.isPaused = false;
    this.marker?.expect(waiting);
    if (this.marker || waiting.length === 0 || this.task.is_pupils_copy) {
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
      this.isPaused = failure !== "";
      this.refresh({ running: false, failure });
    }
  }

  stop(): void {
    this.marker?.stop();
    this.marker = undefined;
    this.isPaused = true;
    this.refresh({ running: false });
  }

  /** Gives the class to a new engine. If it fails again, what to do next is left to the teacher. */
  restore(): void {
    const { copy, exercise } = this;
    if (!copy) {
      return;
    }
    // A class with nobody in it still has its scale.
    const isBlank = this.seen?.view.rows.length === 0 && !this.value.unsaved;
    this.restarts += isBlank ? 0 : 1;
    try {
      ask("class.open", { exercise, text: copy.saved.text });
      if (copy.typed) {
        ask("class.change", { exercise, ...copy.typed });
      }
      this.seen = { language: settings.value.language, view: ask("class.view", { exercise }) };
    } catch {
      this.copy = undefined;
      this.refresh({ failure: translate("class.rescued") });
      reporting(() => downloadMarking(this.task, copy.saved, this.reports));
      return;
    }
    this.show({ failure: isBlank ? "" : translate("class.restarted") });
    if (this.restarts === 1) {
      this.resume();
    }
  }

  /** An engine that has crashed is given no change, since the next one would not have it. */
  private named(): { exercise: string } {
    if (!engineState.value.isReady) {
      throw refusal("class.restarting", {});
    }
    return { exercise: this.exercise };
  }

  /** The work under way is stopped, since it is about a class that is no longer there. */
  private startOver(task: Task, reports: Map<number, Reader>): void {
    this.task = task;
    this.reports = reports;
    this.programs = undefined;
    this.stop();
    this.isPaused = false;
    this.show({ failure: "" });
    this.changed();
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

/** By the id of their exercise, which its corrected versions share. */
const classes = new Map<string, Class>();

export function classOf(task: Task): Class {
  const group = classes.get(task.id) ?? new Class(task);
  classes.set(task.id, group);
  return group;
}

/** The class of `task`, which follows it if it is a corrected version. */
export function classMarkedWith(task: Task): Class {
  const group = classOf(task);
  if (group.exercise !== task.exercise && !task.is_pupils_copy) {
    group.takeOver(group, task);
  }
  return group;
}

engineState.subscribe(({ isReady }) => {
  for (const group of classes.values()) {
    if (isReady) {
      // By then, the new engine has been given the teachers' own exercises.
      queueMicrotask(() => group.restore());
    } else {
      group.stop();
    }
  }
});

clearings.subscribe(() => {
  for (const group of classes.values()) {
    group.clear();
  }
});

askBeforeClosing(() => [...classes.values()].some(({ value }) => value.unsaved));
