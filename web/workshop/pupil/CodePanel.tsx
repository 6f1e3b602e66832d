import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { cannotSave } from "../../shared/storage/local";
import { Button, classes } from "../../shared/ui/Button";
import { Problem } from "../../shared/ui/fields";
import { dismiss } from "../../shared/ui/notices";
import { useStore } from "../../shared/ui/store";
import { FileInput, type Opening } from "../files/FileInputs";
import type { Folder } from "./console/folder";
import { FilesDialog } from "./FilesDialog";
import { Tabs } from "./Tabs";
import type { Code, Start } from "./useCode";

interface Props {
  start: Start;
  code: Code;
  folder: Folder;
  opening: Opening;
  /** The line that names the shortcuts. */
  keys: string;
  /** The buttons that run the code. */
  children: ComponentChildren;
  /** Given while something runs. */
  onStop?(): void;
}

/** The editor, with the pupil's files. */
export function CodePanel(props: Props): JSX.Element {
  const { start, code, folder, opening, keys, children, onStop } = props;
  const t = useText();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(code.editor.element), []);
  // An offer to undo is about this desk's files, and must not reach the next exercise or pupil.
  useLayoutEffect(() => () => dismiss(({ action, kind }) => !!action && kind !== "loss"), []);
  const [files, setFiles] = useState<"closed" | "open" | "changed">("closed");
  useLayoutEffect(() => {
    if (files === "changed") {
      code.editor.focus();
    }
  }, [files]);
  const picker = useRef<HTMLInputElement>(null);
  const { shown } = code;
  const leftOut = Object.keys(useStore(folder.files)).filter((path) => folder.isTooLarge(path));
  return (
    <section
      class={classes("card", "panel", "code", opening.over && "over")}
      aria-label={t("workshop.desk.pupil")}
    >
      <div class="row run-buttons">
        {children}
        {onStop && (
          <Button kind="danger" onClick={onStop}>
            {t("workshop.stop")}
          </Button>
        )}
        <Button kind="quiet" class="tools" icon="open" onClick={() => setFiles("open")}>
          {t("workshop.files")}
        </Button>
        <FileInput input={picker} onPick={opening.open} />
      </div>
      <Problem text={opening.problem} />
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
      <small class="keys">{keys}</small>
      {files === "open" && (
        <FilesDialog
          {...{ start, code }}
          onPick={() => picker.current?.click()}
          onClose={(hasChanged) => setFiles(hasChanged ? "changed" : "closed")}
        />
      )}
    </section>
  );
}
