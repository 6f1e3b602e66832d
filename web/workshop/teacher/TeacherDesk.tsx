import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { reporting, useText } from "../../shared/engine/catalogue";
import { Button, classes } from "../../shared/ui/Button";
import { Problem } from "../../shared/ui/fields";
import { route } from "../../shared/ui/route";
import { useStore } from "../../shared/ui/store";
import type { Task } from "../course/exercises";
import { PickButton, useDrop } from "../files/FileInputs";
import { Tabs } from "../pupil/Tabs";
import { ArenaPanel } from "./ArenaPanel";
import { ClassTable } from "./class/ClassTable";
import { HandBack } from "./class/HandBack";
import { Overview } from "./class/Overview";
import { Scale } from "./class/Scale";
import { type Class, classOf } from "./classes";
import { ExerciseTools } from "./ExerciseTools";
import { PupilScreen } from "./pupil/PupilScreen";
import { discarding, saveMarking } from "./saving";
import { type Dropped, useDropped } from "./useDropped";
import "./teacher.css";

const VIEWS = ["pupils", "scale", "overview", "back"] as const;

interface Props {
  task: Task;
  group: Class;
  dropped: Dropped;
}

function Outcome({ group, dropped }: Omit<Props, "task">): JSX.Element {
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

function Pickers({ dropped, primary }: { dropped: Dropped; primary?: boolean }): JSX.Element {
  const t = useText();
  return (
    <>
      <PickButton folder kind={primary ? "primary" : "quiet"} onPick={dropped.take}>
        {t("class.pick_folder")}
      </PickButton>
      <PickButton kind={primary ? undefined : "quiet"} onPick={dropped.take}>
        {t("class.pick_files")}
      </PickButton>
    </>
  );
}

function Toolbar({ task, group, dropped }: Props): JSX.Element {
  const t = useText();
  const { running, unsaved } = group.value;
  const total = group.view.rows.filter(({ status }) => status !== "absent").length;
  const count = total - group.view.rows.filter(({ status }) => status === "waiting").length;
  const forgetting = (action: () => void) => (): void => {
    dropped.tell({});
    action();
  };
  return (
    <div class="row">
      <h2 aria-live="polite">{t("class.progress", { count, total })}</h2>
      {count < total && <progress aria-hidden="true" value={count} max={total} />}
      {count < total && (
        <Button
          icon={running ? "pause" : "play"}
          onClick={() => (running ? group.stop() : group.resume())}
        >
          {t(running ? "class.stop" : "class.resume")}
        </Button>
      )}
      <span class="gap" />
      {group.view.can_undo && (
        <Button
          kind="quiet"
          icon="undo"
          onClick={forgetting(() => group.change({ change: "undo" }))}
        >
          {t("class.undo")}
        </Button>
      )}
      <Pickers dropped={dropped} />
      <Button
        kind={unsaved ? "primary" : undefined}
        icon={unsaved ? "download" : "check"}
        onClick={() => reporting(() => saveMarking(task, group))}
      >
        {t("class.save")}
      </Button>
      <Button
        kind="quiet"
        icon="trash"
        label={t("class.clear")}
        onClick={() =>
          discarding(
            group,
            forgetting(() => group.clear()),
          )
        }
      />
    </div>
  );
}

/** The address may end with the number of a row, to show that pupil. */
export function TeacherDesk({ task }: { task: Task }): JSX.Element {
  const t = useText();
  const group = classOf(task.exercise);
  useStore(group);
  const [, , row] = useStore(route);
  const [view, setView] = useState<(typeof VIEWS)[number]>("pupils");
  const dropped = useDropped(group);
  const over = useDrop(dropped.take);
  const { rows, can_undo } = group.view;
  const lineUp = JSON.stringify(rows.map(({ name, edition }) => [name, edition]));
  const bots = useMemo(() => (task.trial ? group.handIns() : []), [lineUp]);
  const line = rows.find((each) => String(each.row) === row);
  if (line) {
    return (
      <div class="marking-one">
        <Outcome group={group} dropped={dropped} />
        <PupilScreen task={task} group={group} line={line} />
      </div>
    );
  }
  return (
    <div class="sheet stack">
      {rows.length === 0 && !can_undo ? (
        <section class={classes("card panel drop", over && "over")}>
          <h2>{t("class.drop")}</h2>
          <p>{t("class.drop.detail")}</p>
          <div class="row">
            <Pickers primary dropped={dropped} />
          </div>
          <p class="note">{t("class.drop.more")}</p>
          <Outcome group={group} dropped={dropped} />
        </section>
      ) : (
        <section class={classes("card panel", over && "over")}>
          <Toolbar task={task} group={group} dropped={dropped} />
          <Outcome group={group} dropped={dropped} />
          <Tabs
            label={t("class.views")}
            panel="class-view"
            value={view}
            tabs={VIEWS.map((value) => ({ value, text: t(`class.view.${value}`) }))}
            onChange={(value) => setView(value)}
          />
          <div id="class-view" role="tabpanel" class="stack" aria-label={t(`class.view.${view}`)}>
            {view === "pupils" && <ClassTable task={task} group={group} />}
            {view === "scale" && <Scale group={group} />}
            {view === "overview" && <Overview task={task} group={group} />}
            {view === "back" && <HandBack task={task} group={group} dropped={dropped} />}
          </div>
        </section>
      )}
      <ArenaPanel task={task} bots={bots} />
      <ExerciseTools exercise={task} />
    </div>
  );
}
