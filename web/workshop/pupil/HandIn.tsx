// What only a project has: a PDF report, and the zip that its statement may ask for.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reporting, translate, useText } from "../../shared/engine/catalogue";
import { changes } from "../../shared/storage/local";
import { Button } from "../../shared/ui/Button";
import { closeDialog, Dialog, showDialog } from "../../shared/ui/Dialog";
import { download } from "../../shared/ui/download";
import { Problem } from "../../shared/ui/fields";
import { useStore } from "../../shared/ui/store";
import type { Task } from "../course/exercises";
import { forFileName, pairName, withName } from "../course/naming";
import type { Pupil } from "../course/pupils";
import { chooseReport, removeReport, reportNote, reportOf } from "../course/reports";
import { LostReport, saveWork, tellSaved } from "../course/SaveWork";
import type { TextFile } from "../engine/protocol";
import { PickButton } from "../files/FileInputs";
import type { Picked } from "../files/picked";
import { isPdf, writeZip } from "../files/zip";
import { fileOf } from "./console/folder";
import { isBytes } from "./useCode";

const VISIBLE_TESTS = "tests.py";

export function isProject({ kind, has_report }: Task): boolean {
  return kind === "project" || has_report;
}

/** All that the pupil's program needs, with the marked file under the name that the statement gives it. */
function filesOf(task: Task, all: TextFile[]): TextFile[] {
  const tests = task.files.find(({ path }) => path === VISIBLE_TESTS);
  const own = [...all.filter((file) => file !== tests), ...task.files.filter(isBytes)];
  const isTaken = own.some(({ path }) => path === task.file);
  return own.map((file, rank) => (rank === 0 && !isTaken ? { ...file, path: task.file } : file));
}

interface Props {
  pupil: Pupil;
  task: Task;
  all: TextFile[];
  /** What lies beside the program. */
  data: File[];
}

/** Gives `use` the exercise's report in base64, if it has one. One that is lost is asked for first. */
async function withReport(
  pupil: Pupil,
  id: string,
  use: (base64?: string) => unknown,
): Promise<void> {
  const note = reportNote(pupil, id);
  const report = note && (await reportOf(pupil, note));
  if (note && !report) {
    showDialog(
      <LostReport pupil={pupil} note={note} onSettled={() => withReport(pupil, id, use)} />,
    );
  } else {
    await use(report?.base64);
  }
}

async function downloadZip({ pupil, task, all, data }: Props, report?: string): Promise<void> {
  const files = filesOf(task, all);
  const beside = data.filter(({ name }) => !files.some(({ path }) => path === name));
  const pdf = report ? [fileOf(`${translate("workshop.hand_in.report_name")}.pdf`, report)] : [];
  const name = `${forFileName(pairName(pupil))}.zip`;
  download(name, await writeZip([...files, ...beside, ...pdf]));
  tellSaved(name, pupil, task);
}

function ReportRow({ pupil, task }: Pick<Props, "pupil" | "task">): JSX.Element {
  const t = useText();
  useStore(changes);
  const [problem, setProblem] = useState("");
  const { workId } = task;
  const note = reportNote(pupil, workId);
  const choose = (picked: Promise<Picked[]>): void => {
    setProblem("");
    reporting(async () => {
      const file = (await picked)[0]?.file;
      return file && chooseReport(pupil, workId, file);
    }, setProblem);
  };
  const giveBack = (name: string): Promise<void> =>
    withReport(pupil, workId, (base64) => {
      return base64 && download(isPdf(name) ? name : `${name}.pdf`, fileOf(name, base64));
    });
  return (
    <>
      <div class="row report-row">
        {note && (
          <Button
            kind="quiet"
            class="report-name"
            icon="download"
            onClick={() => reporting(() => giveBack(note.name))}
          >
            {note.name}
          </Button>
        )}
        <PickButton onPick={choose}>
          {t(note ? "workshop.report.replace" : "workshop.report.choose")}
        </PickButton>
        {note && (
          <Button
            kind="quiet"
            icon="trash"
            label={t("workshop.report.remove")}
            onClick={() => removeReport(pupil, workId)}
          />
        )}
      </div>
      <Problem text={problem} />
    </>
  );
}

export function HandIn(props: Props): JSX.Element {
  const t = useText();
  const { pupil, task } = props;
  const save = (): void => {
    closeDialog();
    saveWork(pupil, task);
  };
  const saveZip = (): void => {
    closeDialog();
    withName(pupil, t("workshop.hand_in.zip"), (named) =>
      withReport(named, task.workId, (report) => downloadZip({ ...props, pupil: named }, report)),
    );
  };
  return (
    <Dialog title={t("workshop.hand_in")}>
      <p>{t("workshop.hand_in.about")}</p>
      <ReportRow pupil={pupil} task={task} />
      <Button kind="primary" icon="download" onClick={save}>
        {t("workshop.work.save")}
      </Button>
      <hr />
      <div class="row">
        <p class="note grow">{t("workshop.hand_in.zip.about")}</p>
        <Button onClick={saveZip}>{t("workshop.hand_in.zip")}</Button>
      </div>
    </Dialog>
  );
}
