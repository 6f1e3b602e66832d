// Asking a pupil's name, and the files that bear it.

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { refusal, reporting, translate, useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { closeDialog, Dialog, showDialog } from "../../shared/ui/Dialog";
import { download } from "../../shared/ui/download";
import { Problem } from "../../shared/ui/fields";
import { isSameName, LONGEST_NAME, type Pupil, pupils, tidyName, workAs } from "./pupils";
import { writeWorkFile } from "./workFile";

export function shownName({ name }: Pupil): string {
  return name || translate("workshop.who.unnamed");
}

/** Without what Windows forbids in a file's name. */
export function forFileName(name: string): string {
  return name.replace(/[\p{Cc}<>:"/\\|?*\s]+/gu, " ").replace(/^[. ]+|[. ]+$/g, "");
}

/** The pupil under a typed name, which must tell them from the others in the list. */
export function named({ id }: Pupil, typed: string): Pupil {
  const name = tidyName(typed);
  if (pupils().some((other) => other.id !== id && isSameName(other.name, name))) {
    throw refusal("workshop.who.taken", { name });
  }
  return { id, name };
}

interface FormProps {
  label: string;
  button: string;
  first?: string;
  /** It may throw a `Refusal`, which the form shows. */
  onName(typed: string): void;
}

export function NameForm({ label, button, first = "", onName }: FormProps): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState(first);
  const [problem, setProblem] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    reporting(() => onName(typed), setProblem);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="field">
        <label for={id}>{label}</label>
        <input
          id={id}
          type="text"
          autocomplete="off"
          maxLength={LONGEST_NAME}
          data-first
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </div>
      <Problem text={problem} />
      <Button kind="primary">{button}</Button>
    </form>
  );
}

interface DialogProps {
  pupil: Pupil;
  title: string;
  onNamed?(pupil: Pupil): void;
}

/** Gives the pupil a name, or corrects it. Their work stays theirs. */
export function NameDialog({ pupil, title, onNamed }: DialogProps): JSX.Element {
  const t = useText();
  const take = (typed: string): void => {
    if (!forFileName(typed)) {
      throw refusal("workshop.who.no_name", {});
    }
    const renamed = named(pupil, typed);
    workAs(renamed);
    closeDialog();
    onNamed?.(renamed);
  };
  return (
    <Dialog title={title}>
      <NameForm
        label={t("workshop.hand_in.first")}
        button={t("workshop.who.keep_name")}
        first={pupil.name}
        onName={take}
      />
    </Dialog>
  );
}

function downloadWork(pupil: Pupil): void {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
  const name = translate("workshop.work.name", { name: forFileName(pupil.name), date });
  download(`${name}.json`, writeWorkFile(pupil, now));
}

/** Saves all of a pupil's work, once they have a name for it to bear. */
export function SaveWork({ pupil }: { pupil: Pupil }): JSX.Element {
  const title = useText()("workshop.work.save");
  const save = (): void =>
    pupil.name
      ? downloadWork(pupil)
      : showDialog(<NameDialog pupil={pupil} title={title} onNamed={downloadWork} />);
  return (
    <Button icon="download" onClick={save}>
      {title}
    </Button>
  );
}
