// The screen that an address names. docs/workshop.md lists the addresses.

import type { JSX } from "preact";
import { translate } from "../shared/engine/catalogue";
import type { SentenceKey } from "../shared/engine/sentences";
import { hasBlankPage } from "./course/blank";
import { Course } from "./course/Course";
import { classPage } from "./course/contents";
import { isWholeId, type Task, taskNamed } from "./course/exercises";
import type { Pupil } from "./course/pupils";
import type { Shown } from "./course/SaveWork";
import { Who } from "./course/Who";
import { BLANK } from "./course/work";
import { BlankDesk } from "./pupil/BlankDesk";
import { PupilDesk } from "./pupil/PupilDesk";
import { Adapt } from "./teacher/adapt/Adapt";
import { TeacherHome } from "./teacher/home/TeacherHome";
import { TeacherDesk } from "./teacher/TeacherDesk";
import { TermDesk, termTitle } from "./teacher/term/TermDesk";

export interface Screen {
  title: string;
  body: JSX.Element;
  /** Where the first button of the top bar leads. */
  back?: { href: string; label: SentenceKey };
  /** The exercise of a pupil's or a teacher's desk. */
  task?: Task;
  /** What the editor shows, if that is the pupil's work and no `task`. */
  shown?: Shown;
  isTeaching?: boolean;
  /** True for an editor, which takes the whole window. */
  isWhole?: boolean;
  /** Why this is not what the address names. */
  problem?: string;
}

const TO_COURSE = { href: "#", label: "workshop.course" } as const;
const TO_TEACHER = { href: "#teacher", label: "workshop.teacher" } as const;
const TO_GAMES = { href: "marelle.html", label: "workshop.games" } as const;

function teacherScreen(place = "", id = ""): Screen {
  if (place === "class") {
    return { title: termTitle(id), body: <TermDesk />, back: TO_TEACHER };
  }
  if (place !== "adapt") {
    return { title: translate("workshop.teacher"), body: <TeacherHome />, back: TO_COURSE };
  }
  const task = taskNamed(id);
  return {
    title: translate("workshop.adapt.title", { title: task?.title ?? id }),
    body: <Adapt key={id} id={id} />,
    back: task ? { href: `#${id}/teacher`, label: "workshop.adapt.back" } : TO_TEACHER,
    isWhole: task !== undefined,
  };
}

/** A change of pupil also drops the console and the undo history. */
function pupilScreen(pupil: Pupil | null, task?: Task): Screen {
  if (task) {
    const desk = pupil && <PupilDesk key={`${pupil.id} ${task.exercise}`} {...{ pupil, task }} />;
    return { title: task.title, body: desk ?? <Who />, back: TO_COURSE, task, isWhole: !!desk };
  }
  return {
    title: classPage?.title || translate("workshop.title"),
    body: pupil ? <Course key={pupil.id} pupil={pupil} /> : <Who />,
    back: classPage ? undefined : TO_GAMES,
  };
}

function blankScreen(pupil: Pupil | null): Screen {
  if (!hasBlankPage) {
    return { ...pupilScreen(pupil), problem: translate("workshop.blank.graded") };
  }
  return {
    title: translate("workshop.blank"),
    body: pupil ? <BlankDesk key={pupil.id} pupil={pupil} /> : <Who />,
    back: TO_COURSE,
    shown: { workId: BLANK, has_report: false },
    isWhole: pupil !== null,
  };
}

export function screenAt([first = "", ...rest]: string[], pupil: Pupil | null): Screen {
  if (first === "teacher") {
    return classPage ? pupilScreen(pupil) : { ...teacherScreen(...rest), isTeaching: true };
  }
  if (first === BLANK) {
    return blankScreen(pupil);
  }
  const task = first ? taskNamed(first) : undefined;
  if (task && !classPage && rest[0] === "teacher") {
    const body = <TeacherDesk key={task.exercise} task={task} />;
    return { title: task.title, body, back: TO_TEACHER, task, isTeaching: true };
  }
  const missing = isWholeId(first) ? "workshop.not_kept" : "workshop.unknown";
  const problem = first && !task ? translate(missing, { name: first }) : "";
  return { ...pupilScreen(pupil, task), problem };
}
