import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { optionsOf, useText } from "../shared/engine/catalogue";
import { changeSettings, settings } from "../shared/storage/settings";
import { Button } from "../shared/ui/Button";
import { showDialog } from "../shared/ui/Dialog";
import { Choice, Problem } from "../shared/ui/fields";
import { Icon } from "../shared/ui/Icon";
import { Overlays } from "../shared/ui/Overlays";
import { go, route } from "../shared/ui/route";
import { useStore } from "../shared/ui/store";
import { AnswersOffer } from "./course/AnswersOffer";
import { Course } from "./course/Course";
import { isWholeId, pupilsCopies, type Task, taskNamed, wholeExercises } from "./course/exercises";
import { shownName } from "./course/naming";
import { type Pupil, working } from "./course/pupils";
import { PupilDialog, Who } from "./course/Who";
import { Recent, Settings } from "./Menu";
import { PupilDesk } from "./pupil/PupilDesk";
import { explainFailure } from "./python/marking";
import { NoPython, started } from "./python/sandbox";
import { TeacherDesk } from "./teacher/TeacherDesk";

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

/** A change of pupil also drops the console and the undo history. */
function PupilSide({ pupil, task }: { pupil: Pupil | null; task?: Task }): JSX.Element {
  if (!pupil) {
    return <Who />;
  }
  return task ? (
    <PupilDesk key={`${pupil.id} ${task.exercise}`} pupil={pupil} task={task} />
  ) : (
    <Course pupil={pupil} />
  );
}

/** The address ends with `#EXERCISE` or `#EXERCISE/teacher`, so that a teacher can link to one. */
export function App(): JSX.Element {
  const t = useText();
  const [id = "", side] = useStore(route);
  useStore(pupilsCopies.held);
  useStore(wholeExercises);
  const pupil = useStore(working);
  const python = useStore(started);
  const task = id ? taskNamed(id) : undefined;
  const desk = side === "teacher" ? side : "pupil";
  const title = task?.title ?? t("workshop.title");
  const other = settings.value.language === "fr" ? "en" : "fr";
  useEffect(() => {
    document.title = `${title} · Marelle`;
  });
  const back = t(task ? "workshop.course" : "workshop.games");
  const isTeaching = task !== undefined && desk === "teacher";
  const isCoding = task !== undefined && !isTeaching && pupil !== null;
  const missing = isWholeId(id) ? t("workshop.not_kept") : t("workshop.unknown", { name: id });
  return (
    <>
      <header class="bar">
        <a
          class="button quiet square"
          href={task ? "#" : "marelle.html"}
          aria-label={back}
          title={back}
        >
          <Icon name={task ? "left" : "home"} />
        </a>
        <h1>{title}</h1>
        <Starting />
        {task && (
          <Choice
            label={t("workshop.desk")}
            value={desk}
            options={optionsOf(DESKS)}
            onChange={(value) => go(value === "teacher" ? `${id}/teacher` : id)}
          />
        )}
        <div class="row tools">
          {pupil && !isTeaching && (
            <Button
              kind="quiet"
              class="pupil-name"
              icon="person"
              onClick={() => showDialog(<PupilDialog pupil={pupil} />)}
            >
              {shownName(pupil)}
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
      <main class={isCoding ? "whole" : undefined}>
        <Problem text={python instanceof NoPython ? explainFailure(python) : ""} />
        <Problem mild text={id && !task ? missing : ""} />
        {!isCoding && <AnswersOffer />}
        {isTeaching ? (
          <TeacherDesk key={task.exercise} task={task} />
        ) : (
          <PupilSide pupil={pupil} task={task} />
        )}
      </main>
      <Overlays />
    </>
  );
}
