import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { reporting, useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { download } from "../../shared/ui/download";
import { Problem } from "../../shared/ui/fields";
import type { TextFile } from "../engine/protocol";
import { Sentence } from "../Markdown";
import { addFile, isGiven, removeFile, renameFile, restart } from "./fileEdits";
import type { Code, Start } from "./useCode";

interface FormProps {
  label: string;
  button: string;
  first?: string;
  onName(typed: string): void;
}

function FileNameForm({ label, button, first = "", onName }: FormProps): JSX.Element {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => {
    if (first) {
      field.current?.focus();
      field.current?.select();
    }
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    reporting(() => onName(field.current?.value ?? ""), setProblem);
  };
  return (
    <form class="field file-name" onSubmit={submit}>
      <label for={id}>{label}</label>
      <div class="row">
        <input
          ref={field}
          id={id}
          type="text"
          defaultValue={first}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onInput={() => setProblem("")}
        />
        <Button kind="primary">{button}</Button>
      </div>
      <Problem text={problem} />
    </form>
  );
}

interface Props {
  start: Start;
  code: Code;
  /** Has the pupil choose files on their computer. */
  onPick(): void;
  /** With `hasChanged`, the pupil has a file to go on with. */
  onClose(hasChanged: boolean): void;
}

/** The files of the editor's tabs, and all that can be done with them. */
export function FilesDialog({ start, code, onPick, onClose }: Props): JSX.Element {
  const t = useText();
  const [renamed, setRenamed] = useState<string>();
  const finish = (edit: () => void): void => {
    edit();
    onClose(true);
  };
  const row = (file: TextFile): JSX.Element => {
    const name = file.path;
    const isOwn = !isGiven(start, code, file);
    return name === renamed ? (
      <li key={name}>
        <FileNameForm
          label={t("workshop.file.name", { name })}
          button={t("workshop.file.rename.confirm")}
          first={name}
          onName={(typed) => finish(() => renameFile(start, code, name, typed))}
        />
      </li>
    ) : (
      <li key={name}>
        <code>{name}</code>
        {!isOwn && <small>{t("workshop.file.given")}</small>}
        {isOwn && (
          <Button
            kind="quiet"
            icon="pencil"
            label={t("workshop.file.rename", { name })}
            onClick={() => setRenamed(name)}
          />
        )}
        {isOwn && code.own.length > 1 && (
          <Button
            kind="quiet"
            icon="trash"
            label={t("workshop.folder.remove", { name })}
            onClick={() => finish(() => removeFile(code, file))}
          />
        )}
        <Button
          kind="quiet"
          icon="download"
          label={t("workshop.folder.save", { name })}
          onClick={() => download(name.replace(/^.*\//, ""), file.text)}
        />
      </li>
    );
  };
  return (
    <Dialog title={t("workshop.files")} onClose={() => onClose(false)}>
      <FileNameForm
        label={t("workshop.file.new")}
        button={t("workshop.file.create")}
        onName={(typed) => finish(() => addFile(start, code, typed))}
      />
      <p class="note">
        <Sentence text={t("workshop.file.about")} />
      </p>
      <ul class="own-files">{code.tabs.map(row)}</ul>
      <div class="row">
        <Button icon="open" onClick={() => finish(onPick)}>
          {t("workshop.open")}
        </Button>
        {start.files.length > 0 && (
          <Button icon="restart" onClick={() => finish(() => restart(start, code))}>
            {t("workshop.file.restart")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
