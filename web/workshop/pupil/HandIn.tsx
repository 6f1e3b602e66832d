import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { refusal, reporting, useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { closeDialog, Dialog } from "../../shared/ui/Dialog";
import { download } from "../../shared/ui/download";
import { Problem } from "../../shared/ui/fields";
import { notify } from "../../shared/ui/notices";
import type { Task } from "../course/exercises";
import { forFileName } from "../course/naming";
import { isSameName, LONGEST_NAME, type Pupil, pupils, tidyName, workAs } from "../course/pupils";
import type { TextFile } from "../engine/protocol";
import { writeZip } from "../files/zip";
import { isBytes } from "./useCode";

const VISIBLE_TESTS = "tests.py";

/** All that the pupil's program needs, with the marked file under the name that the statement gives it. */
function filesOf(task: Task, all: TextFile[]): TextFile[] {
  const tests = task.files.find(({ path }) => path === VISIBLE_TESTS);
  const own = [...all.filter((file) => file !== tests), ...task.files.filter(isBytes)];
  const isTaken = own.some(({ path }) => path === task.file);
  return own.map((file, rank) => (rank === 0 && !isTaken ? { ...file, path: task.file } : file));
}

/** Work that has no name yet takes the one under which it is handed in, unless it is another's. */
function adopt(pupil: Pupil, name: string): void {
  if (!pupil.name && !pupils().some((other) => isSameName(other.name, name))) {
    workAs({ ...pupil, name });
  }
}

interface Props {
  pupil: Pupil;
  task: Task;
  all: TextFile[];
  /** What lies beside the program. */
  data: File[];
}

export function HandIn({ pupil, task, all, data }: Props): JSX.Element {
  const t = useText();
  const [typed, setTyped] = useState({ first: pupil.name, second: "" });
  const zipName = [typed.first, typed.second].map(forFileName).filter(Boolean).join(" & ");
  const [report, setReport] = useState<File>();
  const [problem, setProblem] = useState("");
  const files = filesOf(task, all);
  const save = async (): Promise<void> => {
    if (!zipName) {
      throw refusal("workshop.hand_in.no_name");
    }
    if (report && !(await report.slice(0, 1024).text()).includes("%PDF-")) {
      throw refusal("workshop.hand_in.no_pdf", { file: report.name });
    }
    const pdf = report ? [new File([report], `${t("workshop.hand_in.report_name")}.pdf`)] : [];
    const beside = data.filter(({ name }) => !files.some(({ path }) => path === name));
    download(`${zipName}.zip`, await writeZip([...files, ...beside, ...pdf]));
    closeDialog();
    adopt(pupil, tidyName(typed.first));
    notify({ text: t("workshop.hand_in.saved", { file: `${zipName}.zip` }), kind: "news" });
  };
  const nameField = (which: keyof typeof typed): JSX.Element => (
    <div class="field">
      <label for={which}>
        {t(which === "first" ? "workshop.hand_in.first" : "workshop.hand_in.second")}
      </label>
      <input
        id={which}
        type="text"
        autocomplete="off"
        maxLength={LONGEST_NAME}
        data-first={which === "first" || undefined}
        value={typed[which]}
        onInput={({ currentTarget }) => setTyped({ ...typed, [which]: currentTarget.value })}
      />
    </div>
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    reporting(save, setProblem);
  };
  return (
    <Dialog title={t("workshop.hand_in")}>
      <form class="stack" onSubmit={submit}>
        {nameField("first")}
        {nameField("second")}
        <div class="field">
          <label for="report">{t("workshop.hand_in.report")}</label>
          <input
            id="report"
            type="file"
            accept=".pdf"
            onChange={({ currentTarget }) => setReport(currentTarget.files?.[0])}
          />
        </div>
        <p class="note">
          {t("workshop.hand_in.holds", { files: files.map(({ path }) => path).join(", ") })}
        </p>
        <Problem mild text={task.has_report && !report ? t("workshop.hand_in.no_report") : ""} />
        <Problem text={problem} />
        <Button kind="primary" icon="download">
          {t("workshop.hand_in.save")}
        </Button>
      </form>
    </Dialog>
  );
}
