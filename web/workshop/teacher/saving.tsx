// Opening a saved marking, and what is asked before it takes the place of something else.

import type { JSX } from "preact";
import { refusal, reporting, translate, useText } from "../../shared/engine/catalogue";
import type { SentenceKey } from "../../shared/engine/sentences";
import { Button } from "../../shared/ui/Button";
import { closeDialog, Dialog, showDialog } from "../../shared/ui/Dialog";
import { notify } from "../../shared/ui/notices";
import { go } from "../../shared/ui/route";
import {
  addOwn,
  type Own,
  type Task,
  taskNamed,
  taskOfOwn,
  wholeExercises,
  whyRefused,
} from "../course/exercises";
import { classOf } from "./classes";
import type { Group } from "./group";
import { type OpenedMarking, readMarking } from "./markingFile";
import { Refused } from "./Refused";
import { TERM_ADDRESS, term } from "./term/term";
import { readTerm, type SavedTerm } from "./term/termFile";

export function isSavedMarking({ name }: File): boolean {
  return /\.marelle(\.zip)?$/i.test(name);
}

interface Loss {
  title: SentenceKey;
  warning: SentenceKey;
  onYes(): void;
}

export function Discard({ title, warning, onYes }: Loss): JSX.Element {
  const t = useText();
  const goOn = (): void => {
    closeDialog();
    onYes();
  };
  return (
    <Dialog title={t(title)}>
      <p>{t(warning)}</p>
      <div class="row">
        <Button kind="danger" onClick={goOn}>
          {t("class.discard.yes")}
        </Button>
        <Button onClick={closeDialog}>{t("class.undo")}</Button>
      </div>
    </Dialog>
  );
}

/** Does what would lose the class, once the teacher agrees to it if it is not saved. */
export function discarding(group: Pick<Group, "value">, action: () => void): void {
  if (group.value.unsaved) {
    showDialog(<Discard title="class.unsaved" warning="class.discard" onYes={action} />);
  } else {
    action();
  }
}

/** Nothing tells which of two versions of an exercise is the corrected one. */
function WhichVersion(props: { title: string; choose(keepsOpen: boolean): void }): JSX.Element {
  const t = useText();
  const choose = (keepsOpen: boolean) => (): void => {
    closeDialog();
    props.choose(keepsOpen);
  };
  return (
    <Dialog title={t("class.which")}>
      <p>{t("class.which.detail", { title: props.title })}</p>
      <div class="row">
        <Button kind="primary" onClick={choose(true)}>
          {t("class.which.open")}
        </Button>
        <Button onClick={choose(false)}>{t("class.which.saved")}</Button>
      </div>
    </Dialog>
  );
}

function openCorrected(marking: OpenedMarking, task: Task): void {
  const group = classOf(task);
  const open = (): void => {
    group.open(task, marking);
    notify({ text: translate("class.corrected"), kind: "news" });
    go(`${task.id}/teacher`);
  };
  discarding(group, () => reporting(open));
}

/** The table goes on to mark with the exercises that are open, so the saved ones become those. */
function openTerm(saved: SavedTerm): void {
  const rivalOf = (own: Own): Task | undefined => {
    const { id, exercise } = taskOfOwn(own);
    const current = taskNamed(id);
    return current?.exercise === exercise ? undefined : current;
  };
  const [rival] = saved.exercises.flatMap((own) => rivalOf(own) ?? []);
  const open = (keepsOpen: boolean): void => {
    term.open(saved);
    for (const { name, entries } of saved.exercises.filter((own) => !(keepsOpen && rivalOf(own)))) {
      addOwn({ name, entries });
    }
    term.offer(wholeExercises.value);
    go(TERM_ADDRESS);
  };
  const choose = (keepsOpen: boolean) => reporting(() => open(keepsOpen));
  discarding(term, () =>
    rival ? showDialog(<WhichVersion title={rival.title} choose={choose} />) : choose(false),
  );
}

/** Opens it under its own exercise, or as the class's table, whichever is on the screen. */
export async function openMarking(file: File): Promise<void> {
  const table = await readTerm(file);
  if (table) {
    return openTerm(table);
  }
  const marking = await readMarking(file);
  const { own, name, functions } = marking;
  if (own) {
    const cause = whyRefused(own);
    if (cause !== undefined) {
      const onCorrected = (task: Task): void => openCorrected(marking, task);
      return showDialog(<Refused {...{ own, functions, cause, onCorrected }} />);
    }
  }
  const saved = own ? taskOfOwn(own) : taskNamed(name);
  if (!saved) {
    throw refusal("workshop.unknown", { name });
  }
  const group = classOf(saved);
  const open = (corrected?: Task): void => {
    group.open(saved, marking);
    if (corrected) {
      group.takeOver(group, corrected);
    } else if (own) {
      addOwn({ name: own.name, entries: own.entries });
    }
    go(`${saved.id}/teacher`);
  };
  discarding(group, () => {
    const current = taskNamed(saved.id);
    if (current && !current.is_pupils_copy && current.exercise !== saved.exercise) {
      const choose = (keepsOpen: boolean) => reporting(() => open(keepsOpen ? current : undefined));
      showDialog(<WhichVersion title={current.title} choose={choose} />);
    } else {
      reporting(() => open());
    }
  });
}
