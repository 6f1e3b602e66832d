// "Who is working?", and what a pupil can do about their place on a shared computer.

import type { JSX } from "preact";
import { refusal, translate, useText } from "../../shared/engine/catalogue";
import { dateText } from "../../shared/storage/RecentDialog";
import { Button, classes } from "../../shared/ui/Button";
import { closeDialog, Dialog, showDialog } from "../../shared/ui/Dialog";
import { Problem } from "../../shared/ui/fields";
import { dismissPassing } from "../../shared/ui/notices";
import { PickButton, useOpening } from "../files/FileInputs";
import { titleOf } from "./blank";
import { classPage } from "./contents";
import { filingOf } from "./filed";
import { NameDialog, NameForm, named, pairName, shownName } from "./naming";
import { openPicked } from "./opening";
import {
  isSameName,
  newPupil,
  type Pupil,
  pupilOf,
  pupils,
  removePupil,
  tidyName,
  workAs,
  working,
} from "./pupils";
import { codeOf, writtenOn } from "./work";

/** The exercise that the pupil last worked on, and when; 0 if there is none. */
function lastWorkOf(pupil: Pupil): { at: number; detail: string } {
  const [last] = writtenOn(pupil)
    .map((id) => ({ id, at: codeOf(pupil, id).all()[0]?.at ?? 0 }))
    .sort((a, b) => b.at - a.at);
  return last
    ? { at: last.at, detail: `${titleOf(last.id)} · ${dateText(last.at)}` }
    : { at: 0, detail: translate("workshop.who.no_code") };
}

/** Whoever sits a test under that name, who may be coming back to it. */
function sitting(typed: string): Pupil {
  const name = tidyName(typed);
  if (!name) {
    throw refusal("workshop.who.no_name");
  }
  return pupils().find((pupil) => isSameName(pupil.name, name)) ?? newPupil(name);
}

/** Stands in place of the course and of the pupil's desk, until somebody is chosen. */
export function Who(): JSX.Element {
  const t = useText();
  const { open, over, problem } = useOpening(openPicked);
  // During a test, the work of whoever sat here before must not be one click away.
  const lines = (classPage?.graded ? [] : pupils())
    .map((pupil) => ({ pupil, ...lastWorkOf(pupil) }))
    .sort((a, b) => a.pupil.name.localeCompare(b.pupil.name) || b.at - a.at);
  return (
    <section class={classes("card panel who", over && "over")}>
      <h2>{t("workshop.who")}</h2>
      <ul>
        {lines.map(({ pupil, detail }) => (
          <li key={pupil.id}>
            <Button onClick={() => workAs(pupilOf(pupil.id))}>
              {shownName(pupil)} <small>{detail}</small>
            </Button>
          </li>
        ))}
      </ul>
      <NameForm
        label={t(classPage?.graded ? "workshop.who.sitting" : "workshop.who.new")}
        button={t("workshop.who.start")}
        onName={(typed) => workAs(classPage?.graded ? sitting(typed) : named(newPupil(), typed))}
      />
      <div class="row">
        <p class="note grow">{t("workshop.who.file")}</p>
        <PickButton onPick={open}>{t("workshop.open")}</PickButton>
      </div>
      <Problem text={problem} />
    </section>
  );
}

function RemoveDialog({ pupil }: { pupil: Pupil }): JSX.Element {
  const t = useText();
  const remove = (): void => {
    closeDialog();
    dismissPassing();
    removePupil(pupil);
  };
  return (
    <Dialog title={t("workshop.who.remove")}>
      <p>{t("workshop.who.remove.warning", { name: shownName(pupil) })}</p>
      <Problem text={filingOf(pupil) === "unsaved" ? t("workshop.who.remove.unsaved") : ""} />
      <div class="row">
        <Button kind="danger" icon="trash" onClick={remove}>
          {t("page.recent.confirm")}
        </Button>
        <Button onClick={closeDialog}>{t("page.cancel")}</Button>
      </div>
    </Dialog>
  );
}

/** Deletes one pupil's work, once they confirm it. */
export function RemoveWork({ pupil }: { pupil: Pupil }): JSX.Element {
  const t = useText();
  return (
    <Button icon="trash" onClick={() => showDialog(<RemoveDialog pupil={pupil} />)}>
      {t("workshop.who.remove")}
    </Button>
  );
}

/** What the name in the top bar opens. */
export function PupilDialog({ pupil }: { pupil: Pupil }): JSX.Element {
  const t = useText();
  const naming = pupil.name ? t("workshop.who.correct") : t("workshop.who.name");
  const leave = (): void => {
    closeDialog();
    dismissPassing();
    working.set(null);
  };
  return (
    <Dialog title={pairName(pupil)}>
      <Button kind="primary" icon="cycle" onClick={leave}>
        {t("workshop.who.change")}
      </Button>
      <Button icon="pencil" onClick={() => showDialog(<NameDialog pupil={pupil} title={naming} />)}>
        {naming}
      </Button>
      <RemoveWork pupil={pupil} />
    </Dialog>
  );
}
