import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { optionsOf, reporting, translate, useText } from "../../shared/engine/catalogue";
import { Button, classes } from "../../shared/ui/Button";
import { Problem } from "../../shared/ui/fields";
import { route } from "../../shared/ui/route";
import { useStore } from "../../shared/ui/store";
import type { Task } from "../course/exercises";
import { useDrop } from "../files/FileInputs";
import { Tabs } from "../pupil/Tabs";
import { ArenaPanel } from "./ArenaPanel";
import { ClassTable } from "./class/ClassTable";
import { HandBack } from "./class/HandBack";
import { Overview } from "./class/Overview";
import { Scale } from "./class/Scale";
import { type Class, classMarkedWith } from "./classes";
import { ExerciseTools } from "./ExerciseTools";
import type { Line } from "./protocol";
import { PupilScreen } from "./pupil/PupilScreen";
import { forgettingDrop, Pickers, Toolbar } from "./Toolbar";
import { type Dropped, useDropped } from "./useDropped";
import "./teacher.css";

const VIEWS = {
  pupils: "class.view.pupils",
  scale: "class.view.scale",
  overview: "class.view.overview",
  back: "class.view.back",
} as const;
type View = keyof typeof VIEWS;

interface Props {
  task: Task;
  group: Class;
  dropped: Dropped;
}

interface OutcomeProps {
  group: { value: { failure: string } };
  dropped: Dropped;
}

export function Outcome({ group, dropped }: OutcomeProps): JSX.Element {
  const t = useText();
  const { reading, problem, notes = [], mismatch } = dropped;
  return (
    <>
      <p role="status" class="reading">
        {reading && t("class.reading")}
      </p>
      <Problem text={group.value.failure || (problem ?? "")} />
      <Problem mild text={[mismatch?.text ?? [], notes].flat().join(" ")} />
      {mismatch?.likelier && (
        <div class="row">
          <Button kind="primary" onClick={() => reporting(mismatch.move)}>
            {t("class.mismatch.move")}
          </Button>
        </div>
      )}
    </>
  );
}

/** Undoing a drop takes away its rows, so the teacher is told if they had written on one. */
function undo(group: Class, dropped: Dropped): void {
  const written = group.view.rows.filter(({ is_judged }) => is_judged);
  group.change({ change: "undo" });
  const isKept = ({ row, edition }: Line): boolean =>
    group.view.rows.some(
      (line) => line.row === row || (line.is_judged && line.edition === edition),
    );
  const names = written.filter((line) => !isKept(line)).map(({ name }) => name);
  const note = translate("class.undone", { names: names.join(", ") });
  dropped.tell({ notes: names.length > 0 ? [note] : [] });
}

function ClassToolbar({ task, group, dropped }: Props): JSX.Element {
  const t = useText();
  const { rows, can_undo, can_redo } = group.view;
  const total = rows.filter(({ status }) => status !== "absent").length;
  const waiting = rows.filter(({ status }) => status === "waiting").length;
  const redo = forgettingDrop(dropped, () => group.change({ change: "redo" }));
  return (
    <Toolbar marking={group} canMark={!task.is_pupils_copy} {...{ dropped, total, waiting }}>
      {can_undo && (
        <Button kind="quiet" icon="undo" onClick={() => undo(group, dropped)}>
          {t("class.undo")}
        </Button>
      )}
      {can_redo && (
        <Button kind="quiet" icon="redo" onClick={redo}>
          {t("class.redo")}
        </Button>
      )}
    </Toolbar>
  );
}

interface PanelProps extends Props {
  over: boolean;
  view: View;
  setView(view: View): void;
}

function ClassPanel({ task, group, dropped, over, view, setView }: PanelProps): JSX.Element {
  const t = useText();
  const { rows, can_undo, can_redo } = group.view;
  if (rows.length === 0 && !can_undo && !can_redo) {
    return (
      <section class={classes("card panel drop", over && "over")}>
        <h2>{task.is_pupils_copy ? t("class.drop.exercise") : t("class.drop")}</h2>
        <p>{task.is_pupils_copy ? t("class.pupils_copy") : t("class.drop.detail")}</p>
        <div class="row">
          <Pickers primary dropped={dropped} />
        </div>
        {!task.is_pupils_copy && <p class="note">{t("class.drop.more")}</p>}
        <Outcome group={group} dropped={dropped} />
      </section>
    );
  }
  return (
    <section class={classes("card panel", over && "over")}>
      <ClassToolbar task={task} group={group} dropped={dropped} />
      <Problem text={task.is_pupils_copy ? t("class.pupils_copy") : ""} />
      <Outcome group={group} dropped={dropped} />
      <Tabs
        label={t("class.views")}
        panel="class-view"
        value={view}
        tabs={optionsOf(VIEWS)}
        onChange={(value) => setView(value)}
      />
      <div id="class-view" role="tabpanel" class="stack" aria-label={t(VIEWS[view])}>
        {view === "pupils" && <ClassTable task={task} group={group} />}
        {view === "scale" && <Scale group={group} />}
        {view === "overview" && (
          <Overview task={task} group={group} address={`${task.id}/teacher`} />
        )}
        {view === "back" && <HandBack task={task} group={group} dropped={dropped} />}
      </div>
    </section>
  );
}

/** The address may end with the number of a row, to show that pupil. */
export function TeacherDesk({ task }: { task: Task }): JSX.Element {
  const group = classMarkedWith(task);
  useStore(group);
  const [, , row] = useStore(route);
  const [view, setView] = useState<View>("pupils");
  const dropped = useDropped(task, group);
  const over = useDrop(dropped.take);
  const line = group.view.rows.find((each) => String(each.row) === row);
  return (
    <>
      {line && (
        <div class="marking-one">
          <Outcome group={group} dropped={dropped} />
          <PupilScreen address={`${task.id}/teacher`} group={group} line={line} />
        </div>
      )}
      {/* The arena plays on while a pupil is looked at. */}
      <div class="sheet stack" style={{ display: line ? "none" : undefined }}>
        {!line && <ClassPanel {...{ task, group, dropped, over, view, setView }} />}
        <ArenaPanel task={task} group={group} />
        {!line && <ExerciseTools exercise={task} />}
      </div>
    </>
  );
}
