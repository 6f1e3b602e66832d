// The one way to save: a file that is both the pupil's save and their hand-in.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { refusal, reporting, translate, useText } from "../../shared/engine/catalogue";
import { changes } from "../../shared/storage/local";
import { Button, classes } from "../../shared/ui/Button";
import { closeDialog, Dialog, showDialog } from "../../shared/ui/Dialog";
import { download } from "../../shared/ui/download";
import { Problem } from "../../shared/ui/fields";
import { dismissPassing, notify } from "../../shared/ui/notices";
import { PickButton } from "../files/FileInputs";
import { type Task, taskNamed } from "./exercises";
import { type Filing, filingOf } from "./filed";
import { forFileName, pairName, withName } from "./naming";
import { isWorkFile, workIn } from "./opening";
import { isSameName, type Pupil } from "./pupils";
import { chooseReport, keepReport, type ReportNote, removeReport, reportNote } from "./reports";
import { makeCurrent } from "./work";
import { writeWorkFile } from "./workFile";

const FILINGS = {
  empty: "workshop.work.empty",
  unsaved: "workshop.work.unsaved",
  saved: "workshop.work.saved",
} as const;

/** The exercise on screen, or the blank page. */
export type Shown = Pick<Task, "workId" | "has_report">;

/** All of the work is read again at most this often, rather than at each key. */
const LOOK_EVERY_MS = 300;

function useFiling(pupil: Pupil, shown?: string): Filing {
  const [filing, setFiling] = useState<Filing>("empty");
  useLayoutEffect(() => {
    let timer: number | undefined;
    const look = (): void => {
      timer = undefined;
      setFiling(filingOf(pupil, shown));
    };
    look();
    const stop = changes.subscribe(() => {
      timer ??= setTimeout(look, LOOK_EVERY_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [pupil, shown]);
  return filing;
}

/** Takes a lost report back from its PDF, or from a work file, of which nothing else is opened. */
async function recover(pupil: Pupil, id: string, file: File): Promise<void> {
  if (!isWorkFile(file)) {
    return chooseReport(pupil, id, file);
  }
  const work = await workIn(file);
  const report = work.reports.find((each) => each.id === id);
  const isTheirs = work.pupil?.id === pupil.id || isSameName(work.pupil?.name ?? "", pupil.name);
  if (!report || !isTheirs) {
    throw refusal("workshop.report.not_there", { file: file.name });
  }
  await keepReport(pupil, report);
}

interface LostProps {
  pupil: Pupil;
  note: ReportNote;
  /** Called once the report is back, or given up. */
  onSettled(): unknown;
}

export function LostReport({ pupil, note, onSettled }: LostProps): JSX.Element {
  const t = useText();
  const [problem, setProblem] = useState("");
  const settle = (step: () => unknown): Promise<void> =>
    reporting(async () => {
      await step();
      closeDialog();
      await reporting(onSettled);
    }, setProblem);
  const title = taskNamed(note.id)?.title ?? note.id;
  return (
    <Dialog title={t("workshop.report.lost")}>
      <p>{t("workshop.report.lost.about", { file: note.name, title })}</p>
      <Problem text={problem} />
      <PickButton
        kind="primary"
        onPick={async (picked) => {
          const file = (await picked)[0]?.file;
          return file && settle(() => recover(pupil, note.id, file));
        }}
      >
        {t("workshop.report.lost.choose")}
      </PickButton>
      <Button onClick={() => settle(() => removeReport(pupil, note.id))}>
        {t("workshop.report.lost.without")}
      </Button>
    </Dialog>
  );
}

/** Says where a hand-in is, and that it lacks the report that the statement asks for. */
export function tellSaved(file: string, pupil: Pupil, task?: Shown): void {
  const lacksReport = task?.has_report && !reportNote(pupil, task.workId);
  const told = translate("workshop.hand_in.saved", { file });
  dismissPassing();
  notify({
    text: lacksReport ? `${told} ${translate("workshop.hand_in.no_report")}` : told,
    kind: "news",
  });
}

async function downloadWork(pupil: Pupil, task?: Shown): Promise<void> {
  if (task) {
    makeCurrent(pupil, task.workId);
  }
  const now = new Date();
  const written = await writeWorkFile(pupil, now);
  if ("lost" in written) {
    const again = (): Promise<void> => downloadWork(pupil, task);
    return showDialog(
      <LostReport key={written.lost.id} pupil={pupil} note={written.lost} onSettled={again} />,
    );
  }
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
  const name = translate("workshop.work.name", { name: forFileName(pairName(pupil)), date });
  download(`${name}.json`, written.text);
  tellSaved(`${name}.json`, pupil, task);
}

/** Saves all of a pupil's work, once they have a name for it to bear. `task` is the one on screen. */
export function saveWork(pupil: Pupil, task?: Shown): void {
  withName(pupil, translate("workshop.work.save"), (named) => downloadWork(named, task));
}

/** The button, which also says whether the file is up to date. */
export function SaveWork({ pupil, task }: { pupil: Pupil; task?: Shown }): JSX.Element {
  const t = useText();
  const filing = useFiling(pupil, task?.workId);
  return (
    <Button
      class={classes("save-work", filing)}
      icon="download"
      onClick={() => saveWork(pupil, task)}
    >
      {t("workshop.work.save")} <small>{t(FILINGS[filing])}</small>
    </Button>
  );
}
