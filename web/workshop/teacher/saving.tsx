// A saved marking is a zip: the engine's document, the PDFs, and the exercise unless it is built in.

import type { JSX } from "preact";
import { refusal, reporting, translate, useText } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { type Fields, isFields } from "../../shared/storage/local";
import { Button } from "../../shared/ui/Button";
import { closeDialog, Dialog, showDialog } from "../../shared/ui/Dialog";
import { download } from "../../shared/ui/download";
import { notify } from "../../shared/ui/notices";
import { go } from "../../shared/ui/route";
import { addOwn, interpretOwn, ownOf, type Task, taskNamed, taskOfOwn } from "../course/exercises";
import { filesIn, writeZip } from "../files/zip";
import { type Class, classOf } from "./classes";

const [MARKING, EXERCISE] = ["marking.json", "exercise.json"];

export function isSavedMarking({ name }: File): boolean {
  return /\.marelle(\.zip)?$/i.test(name);
}

export async function saveMarking(task: Task, group: Class): Promise<void> {
  const { exercise, view } = group;
  const { text } = ask("class.save", { exercise });
  const files = [new File([text], MARKING)];
  const own = ownOf(task.id);
  if (own) {
    files.push(new File([JSON.stringify(own)], EXERCISE));
  }
  const held = view.rows.flatMap(({ row }) => ask("class.pupil", { exercise, row }).files);
  const lost: string[] = [];
  for (const [serial, path] of new Map(
    [...held, ...view.strays].map(({ serial, path }) => [serial, path]),
  )) {
    await group.reports
      .get(serial)?.()
      .then(
        (pdf) => files.push(new File([pdf], `${serial}.pdf`)),
        () => lost.push(path),
      );
  }
  download(`${translate("class.saved.name", { name: task.name })}.marelle`, await writeZip(files));
  if (lost.length > 0) {
    notify({ text: translate("class.saved.lost", { files: lost.join(", ") }), kind: "loss" });
  }
  if (ask("class.save", { exercise }).text === text) {
    group.saved();
  }
}

function Discard({ onYes }: { onYes(): void }): JSX.Element {
  const t = useText();
  const goOn = (): void => {
    closeDialog();
    onYes();
  };
  return (
    <Dialog title={t("class.unsaved")}>
      <p>{t("class.discard")}</p>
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
export function discarding(group: Class, action: () => void): void {
  if (group.value.unsaved) {
    showDialog(<Discard onYes={action} />);
  } else {
    action();
  }
}

function fieldsOf(text: string): Fields {
  const value: unknown = JSON.parse(text);
  return isFields(value) ? value : {};
}

async function readSaved(file: File) {
  const files = await filesIn(file);
  const textOf = async (name: string) => (await files.get(name)?.())?.text();
  const text = (await textOf(MARKING)) ?? "";
  const own = interpretOwn(fieldsOf((await textOf(EXERCISE)) ?? "{}"));
  return { files, text, own, name: String(fieldsOf(text).exercise) };
}

/** Opens it under its own exercise, whichever is on the screen. */
export async function openMarking(file: File): Promise<void> {
  // In memory, since the next save may replace the file on the disk.
  const { files, text, own, name } = await file
    .arrayBuffer()
    .then((bytes) => readSaved(new File([bytes], file.name)))
    .catch(() => Promise.reject(refusal("class.saved.damaged", {})));
  const task = own ? taskOfOwn(own) : taskNamed(name);
  if (!task) {
    throw refusal("workshop.unknown", { name });
  }
  const group = classOf(task.exercise);
  const open = (): void => {
    ask("class.open", { exercise: task.exercise, text });
    group.reset();
    for (const [path, read] of files) {
      group.reports.set(Number.parseInt(path, 10), read);
    }
    group.changed();
    group.saved();
    go(`${own ? addOwn({ name: own.name, entries: own.entries }) : task.id}/teacher`);
  };
  discarding(group, () => reporting(open));
}
