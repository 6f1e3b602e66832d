import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reporting, useText } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { cannotSave } from "../../shared/storage/local";
import { Button, classes } from "../../shared/ui/Button";
import { showDialog } from "../../shared/ui/Dialog";
import { download } from "../../shared/ui/download";
import { Problem } from "../../shared/ui/fields";
import { useStore } from "../../shared/ui/store";
import type { Task } from "../course/exercises";
import { openPicked } from "../course/opening";
import type { Pupil } from "../course/pupils";
import type { Found, TextFile } from "../engine/protocol";
import { PickButton, useDrop } from "../files/FileInputs";
import type { Picked } from "../files/picked";
import type { Folder } from "./console/folder";
import { HandIn } from "./HandIn";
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

/** The editor, with all that brings code into it or takes it out. */
export function CodePanel({ pupil, task, code, folder, children, onOpen }: Props): JSX.Element {
  const t = useText();
  const [problem, setProblem] = useState("");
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
  const open = (picked: Promise<Picked[]>): void => {
    setProblem("");
    reporting(async () => openPicked(await picked, openCode), setProblem);
  };
  const over = useDrop(open);
  const { shown, own, all } = code;
  const save = (): void => download(shown === own[0] ? task.file : shown.path, shown.text);
  const restart = (): void => code.replace([{ path: task.file, text: task.starter }]);
  return (
    <section
      class={classes("card", "panel", "code", over && "over")}
      aria-label={t("workshop.desk.pupil")}
    >
      <div class="row">
        {children}
        <div class="row tools">
          <PickButton label={t("workshop.open")} kind="quiet" onPick={open} />
          <Button kind="quiet" icon="download" label={t("workshop.save")} onClick={save} />
          <Button kind="quiet" icon="restart" label={t("page.restart")} onClick={restart} />
          <Button
            kind="quiet"
            icon="share"
            onClick={() =>
              showDialog(<HandIn pupil={pupil} task={task} all={all} data={folder.asFiles()} />)
            }
          >
            {t("workshop.hand_in")}
          </Button>
        </div>
      </div>
      <Problem text={problem} />
      <Problem text={useStore(cannotSave) ? t("workshop.cannot_save") : ""} />
      <Tabs
        label={t("workshop.files")}
        panel="editor"
        value={shown.path}
        tabs={all.map(({ path }) => ({ value: path, text: path }))}
        onChange={code.show}
      />
      <div id="editor" class="editor" role="tabpanel" aria-label={shown.path} ref={holder} />
      <small class="keys">{t("workshop.keys")}</small>
    </section>
  );
}
