import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { optionsOf, useText } from "../shared/engine/catalogue";
import { changeSettings, settings } from "../shared/storage/settings";
import { Button, classes } from "../shared/ui/Button";
import { showDialog } from "../shared/ui/Dialog";
import { Choice, Problem } from "../shared/ui/fields";
import { Icon } from "../shared/ui/Icon";
import { Overlays } from "../shared/ui/Overlays";
import { go, route } from "../shared/ui/route";
import { useStore } from "../shared/ui/store";
import { AnswersOffer } from "./course/AnswersOffer";
import { classPage } from "./course/contents";
import { isWholeId, pupilsCopies, wholeExercises } from "./course/exercises";
import { pairName } from "./course/naming";
import { working } from "./course/pupils";
import { SaveWork } from "./course/SaveWork";
import { PupilDialog } from "./course/Who";
import { Recent, Settings } from "./Menu";
import { explainFailure } from "./python/marking";
import { NoPython, started } from "./python/sandbox";
import { type Screen, screenAt } from "./screens";

const DESKS = { pupil: "workshop.desk.pupil", teacher: "workshop.desk.teacher" } as const;

function Starting(): JSX.Element {
  const t = useText();
  return (
    <span class="starting" role="status">
      {useStore(started) === false && (
        <>
          <progress aria-label={t("workshop.starting")} /> {t("workshop.starting")}
        </>
      )}
    </span>
  );
}

/** Beside their own code, a pupil is not offered the teacher's side. The course has it at its foot. */
function Sides({ task, isTeaching }: Screen): JSX.Element | null {
  const t = useText();
  if (!task) {
    return isTeaching || working.value ? null : (
      <a class="button quiet" href="#teacher">
        {t("workshop.desk.teacher")}
      </a>
    );
  }
  return isTeaching || isWholeId(task.id) ? (
    <Choice
      label={t("workshop.desk")}
      value={isTeaching ? "teacher" : "pupil"}
      options={optionsOf(DESKS)}
      onChange={(value) => go(value === "teacher" ? `${task.id}/teacher` : task.id)}
    />
  ) : null;
}

export function App(): JSX.Element {
  const t = useText();
  useStore(pupilsCopies.held);
  useStore(wholeExercises);
  const pupil = useStore(working);
  const python = useStore(started);
  const screen = screenAt(useStore(route), pupil);
  const { title, body, back, task, shown = task, isTeaching, isWhole, problem = "" } = screen;
  const other = settings.value.language === "fr" ? "en" : "fr";
  useEffect(() => {
    document.title = `${title} · Marelle`;
  });
  return (
    <>
      <header class={classes("bar", isWhole && "one-line")}>
        {back && (
          <a
            class="button quiet square"
            href={back.href}
            aria-label={t(back.label)}
            title={t(back.label)}
          >
            <Icon name={back.href.startsWith("#") ? "left" : "home"} />
          </a>
        )}
        <h1>{title}</h1>
        <Starting />
        {!classPage && <Sides {...screen} />}
        <div class="row tools">
          {pupil && !isTeaching && <SaveWork pupil={pupil} task={shown} />}
          {pupil && !isTeaching && (
            <Button
              kind="quiet"
              class="pupil-name"
              icon="person"
              onClick={() => showDialog(<PupilDialog pupil={pupil} />)}
            >
              {pairName(pupil)}
            </Button>
          )}
          <Button kind="quiet" onClick={() => changeSettings({ language: other })}>
            <span lang={other}>{t("page.other_language")}</span>
          </Button>
          <Button
            kind="quiet"
            icon="history"
            label={t("page.recent")}
            onClick={() => showDialog(<Recent />)}
          />
          <Button
            kind="quiet"
            icon="settings"
            label={t("page.settings")}
            onClick={() => showDialog(<Settings />)}
          />
        </div>
      </header>
      <main class={isWhole ? "whole" : undefined}>
        <Problem text={python instanceof NoPython ? explainFailure(python) : ""} />
        <Problem mild text={problem} />
        {!isWhole && !classPage && <AnswersOffer />}
        {body}
      </main>
      <Overlays />
    </>
  );
}
