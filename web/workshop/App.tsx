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
import { classPage } from "./course/contents";
import { isWholeId, pupilsCopies, type Task, taskNamed, wholeExercises } from "./course/exercises";
import { pairName } from "./course/naming";
import { type Pupil, working } from "./course/pupils";
import { SaveWork } from "./course/SaveWork";
import { PupilDialog, Who } from "./course/Who";
import { Recent, Settings } from "./Menu";
import { PupilDesk } from "./pupil/PupilDesk";
import { explainFailure } from "./python/marking";
import { NoPython, started } from "./python/sandbox";
import { Adapt } from "./teacher/adapt/Adapt";
import { TeacherHome } from "./teacher/home/TeacherHome";
import { TeacherDesk } from "./teacher/TeacherDesk";
import { TermDesk, termTitle } from "./teacher/term/TermDesk";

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

/** The way out of a screen: to the list that it came from, or to the games beside the whole workshop. */
function Back({ task, isTeaching }: { task?: Task; isTeaching: boolean }): JSX.Element | null {
  const t = useText();
  const isInside = task !== undefined || isTeaching;
  const list = task && isTeaching ? "#teacher" : "#";
  const label = t(isInside ? "workshop.course" : "workshop.games");
  return isInside || !classPage ? (
    <a
      class="button quiet square"
      href={isInside ? list : "marelle.html"}
      aria-label={label}
      title={label}
    >
      <Icon name={isInside ? "left" : "home"} />
    </a>
  ) : null;
}

/** Beside their own code, a pupil is not offered the teacher's side. */
function Sides({ task, isTeaching }: { task?: Task; isTeaching: boolean }): JSX.Element | null {
  const t = useText();
  if (!task) {
    return isTeaching ? null : (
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

function TeacherSide({ task }: { task?: Task }): JSX.Element {
  return task ? <TeacherDesk key={task.exercise} task={task} /> : <TeacherHome />;
}

/** The address ends with `#EXERCISE`, `#EXERCISE/teacher` or `#teacher`, so that a teacher can link to one. */
export function App(): JSX.Element {
  const t = useText();
  const [first = "", side] = useStore(route);
  useStore(pupilsCopies.held);
  useStore(wholeExercises);
  const pupil = useStore(working);
  const python = useStore(started);
  const id = first === "teacher" ? "" : first;
  const task = id ? taskNamed(id) : undefined;
  const isTeaching = !classPage && (first === "teacher" || side === "teacher");
  const home = isTeaching ? t("workshop.teacher") : classPage?.title || t("workshop.title");
  const title = task?.title ?? home;
  const other = settings.value.language === "fr" ? "en" : "fr";
  useEffect(() => {
    document.title = `${title} · Marelle`;
  });
  const isCoding = task !== undefined && !isTeaching && pupil !== null;
  const missing = isWholeId(id) ? t("workshop.not_kept") : t("workshop.unknown", { name: id });
  return (
    <>
      <header class="bar">
        <Back task={task} isTeaching={isTeaching} />
        <h1>{title}</h1>
        <Starting />
        {!classPage && <Sides task={task} isTeaching={isTeaching} />}
        <div class="row tools">
          {pupil && !isTeaching && <SaveWork pupil={pupil} task={task} />}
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
      <main class={isCoding || adapted ? "whole" : undefined}>
        <Problem text={python instanceof NoPython ? explainFailure(python) : ""} />
        <Problem mild text={id && !task ? missing : ""} />
        {!isCoding && !classPage && <AnswersOffer />}
        {isTeaching ? <TeacherSide task={task} /> : <PupilSide pupil={pupil} task={task} />}
      </main>
      <Overlays />
    </>
  );
}
