// Asking a pupil's name, and their partner's.

import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { refusal, reporting, translate, useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { closeDialog, Dialog, showDialog } from "../../shared/ui/Dialog";
import { Problem } from "../../shared/ui/fields";
import { DoneTogether, likelySolo } from "./pairing";
import { isSameName, LONGEST_NAME, type Pupil, pupils, tidyName, workAs } from "./pupils";

export function shownName({ name }: Pupil): string {
  return name || translate("workshop.who.unnamed");
}

/** What the work of the pupil who is working bears: their name, or their pair's. */
export function pairName(pupil: Pupil): string {
  return pupil.partner ? `${pupil.name} & ${pupil.partner}` : shownName(pupil);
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

interface FieldProps {
  label: string;
  value: string;
  isFirst?: boolean;
  onInput(typed: string): void;
}

function NameField({ label, value, isFirst, onInput }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        maxLength={LONGEST_NAME}
        data-first={isFirst}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </div>
  );
}

interface FormProps {
  label: string;
  button: string;
  first?: string;
  /** More fields. */
  children?: ComponentChildren;
  /** It may throw a `Refusal`, which the form shows. */
  onName(typed: string): void;
}

export function NameForm({ label, button, first = "", children, onName }: FormProps): JSX.Element {
  const [typed, setTyped] = useState(first);
  const [problem, setProblem] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    reporting(() => onName(typed), setProblem);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <NameField label={label} value={typed} isFirst onInput={setTyped} />
      {children}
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

/** Gives the pupil a name and a partner, or corrects them. Their work stays theirs. */
export function NameDialog({ pupil, title, onNamed }: DialogProps): JSX.Element {
  const t = useText();
  const [partner, setPartner] = useState(pupil.partner ?? "");
  const [ticked, setTicked] = useState<string[]>();
  const second = tidyName(partner);
  const isSamePartner = isSameName(second, pupil.partner ?? "");
  const solo = ticked ?? (isSamePartner ? (pupil.solo ?? []) : likelySolo(pupil));
  const take = (typed: string): void => {
    if (!forFileName(typed)) {
      throw refusal("workshop.who.no_name", {});
    }
    const renamed = { ...named(pupil, typed), ...(second && { partner: second, solo }) };
    if (isSameName(renamed.name, second)) {
      throw refusal("workshop.who.own_partner", {});
    }
    workAs(renamed);
    closeDialog();
    onNamed?.(renamed);
  };
  return (
    <Dialog title={title}>
      <NameForm
        label={t("workshop.who.own_name")}
        button={t("workshop.who.keep_name")}
        first={pupil.name}
        onName={take}
      >
        <NameField label={t("workshop.who.partner")} value={partner} onInput={setPartner} />
        {second && <DoneTogether pupil={pupil} solo={solo} onChange={setTicked} />}
      </NameForm>
    </Dialog>
  );
}

/** Does `work` once the pupil has a name, which is asked for under `title` if need be. */
export function withName(pupil: Pupil, title: string, work: (pupil: Pupil) => unknown): void {
  const start = (named: Pupil): Promise<void> => reporting(() => work(named));
  if (pupil.name) {
    start(pupil);
  } else {
    showDialog(<NameDialog pupil={pupil} title={title} onNamed={start} />);
  }
}
