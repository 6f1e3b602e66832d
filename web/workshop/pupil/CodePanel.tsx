import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { cannotSave } from "../../shared/storage/local";
import { Button, classes } from "../../shared/ui/Button";
import { showDialog } from "../../shared/ui/Dialog";
import { Problem } from "../../shared/ui/fields";
import { useStore } from "../../shared/ui/store";
import type { Task } from "../course/exercises";
import { openPicked } from "../course/opening";
import type { Pupil } from "../course/pupils";
import { chooseReport } from "../course/reports";
import type { Found, TextFile } from "../engine/protocol";
import { PickButton, useOpening } from "../files/FileInputs";
import type { Picked } from "../files/picked";
import { isPdf } from "../files/zip";
import { openingAnswers } from "./Answers";
import type { Folder } from "./console/folder";
import { HandIn, isProject } from "./HandIn";
import { withOpened } from "./opened";
import { Tabs } from "./Tabs";
import type { Code } from "./useCode";

interface Props {
  pupil: Pupil;
  task: Task;
  code: Code;
  folder: Folder;
  /** The buttons that run the code. */
  children: ComponentChildren;
  onOpen(sources: TextFile[]): void;
}

/** The editor, with all that brings code or a report into it. */
export function CodePanel({ pupil, task, code, folder, children, onOpen }: Props): JSX.Element {
  const t = useText();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(code.editor.element), []);
  const openCode = ({ entries }: Found): void => {
    if (folder.bring(entries)) {
      return;
    }
    const main = code.own[0]?.text ?? "";
    const { sources, has_main, fault } = ask("sources", { exercise: task.exercise, entries, main });
    setProblem(fault ?? "");
    if (sources.length > 0) {
      const { files, path } = withOpened(code, sources, has_main);
      code.replace(files);
      code.show(path);
      onOpen(files);
    }
  };
  const showHandIn = (): void =>
    showDialog(<HandIn pupil={pupil} task={task} all={code.all} data={folder.asFiles()} />);
  const take = async (picked: Picked[]): Promise<void> => {
    const file = picked.length === 1 ? picked[0]?.file : undefined;
    if (file && isPdf(file.name) && isProject(task)) {
      await chooseReport(pupil, task.workId, file);
      showHandIn();
    } else {
      await openPicked(picked, openingAnswers(task, code, openCode));
    }
  };
  const { open, over, problem, setProblem } = useOpening(take);
  const { shown } = code;
  const leftOut = Object.keys(useStore(folder.files)).filter((path) => folder.isTooLarge(path));
  const answers = code.own.filter(({ path }) => path === task.answers_file);
  const restart = (): void => code.replace([{ path: task.file, text: task.starter }, ...answers]);
  return (
    <section
      class={classes("card", "panel", "code", over && "over")}
      aria-label={t("workshop.desk.pupil")}
    >
      <div class="row">
        {children}
        <div class="row tools">
          <PickButton label={t("workshop.open")} kind="quiet" onPick={open} />
          <Button kind="quiet" icon="restart" label={t("page.restart")} onClick={restart} />
          {isProject(task) && (
            <Button kind="quiet" onClick={showHandIn}>
              {t("workshop.hand_in")}
            </Button>
          )}
        </div>
      </div>
      <Problem text={problem} />
      <Problem text={useStore(cannotSave) ? t("workshop.cannot_save") : ""} />
      <Problem
        mild
        text={leftOut.length > 0 ? t("workshop.work.left_out", { files: leftOut.join(", ") }) : ""}
      />
      <Tabs
        label={t("workshop.files")}
        panel="editor"
        value={shown.path}
        tabs={code.tabs.map(({ path }) => ({ value: path, text: path }))}
        onChange={code.show}
      />
      <div id="editor" class="editor" role="tabpanel" aria-label={shown.path} ref={holder} />
      <small class="keys">{t("workshop.keys")}</small>
    </section>
  );
}
