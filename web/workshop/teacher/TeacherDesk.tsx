import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { reporting, useText } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { Button } from "../../shared/ui/Button";
import { download } from "../../shared/ui/download";
import { Problem } from "../../shared/ui/fields";
import { go } from "../../shared/ui/route";
import { useStore } from "../../shared/ui/store";
import { addOwn, holdsExercise, type Task } from "../course/exercises";
import { PickButton, useDrop } from "../files/FileInputs";
import { gather } from "../files/gather";
import type { Picked } from "../files/picked";
import { ArenaPanel } from "./ArenaPanel";
import { ClassTable } from "./ClassTable";
import { classOf } from "./classes";
import { ExerciseTools } from "./ExerciseTools";
import "./teacher.css";

export function TeacherDesk({ task }: { task: Task }): JSX.Element {
  const t = useText();
  const group = classOf(task.exercise);
  const { rows, leftOut, running, failure } = useStore(group);
  const [problem, setProblem] = useState("");
  const add = (picked: Promise<Picked[]>): Promise<void> =>
    reporting(async () => {
      const found = await gather(await picked);
      const programs = found.entries.filter(({ bytes }) => bytes !== undefined);
      // A class's folder may hold the exercise too, so only one that comes alone is opened.
      if (programs.length === 1 && holdsExercise(found)) {
        go(`${addOwn(await gather(await picked, true))}/teacher`);
      } else {
        setProblem(group.add(found) > 0 ? "" : t("marking.nothing"));
      }
    }, setProblem);
  const over = useDrop(add);
  const bots = useMemo(
    () => (task.trial ? rows.map(({ number }) => ask("hand_in", { number })) : []),
    [rows.length],
  );
  const count = rows.filter(({ marked }) => marked).length;
  const isComplete = count === rows.length;
  return (
    <div class="sheet stack">
      <section class={`card panel drop ${over ? "over" : ""}`}>
        <h2>{t("workshop.drop")}</h2>
        <p>{t("workshop.drop.detail")}</p>
        <div class="row">
          <PickButton folder kind="primary" onPick={add}>
            {t("workshop.pick_folder")}
          </PickButton>
          <PickButton onPick={add}>{t("workshop.pick_files")}</PickButton>
        </div>
        <Problem text={failure || problem} />
        <Problem mild text={leftOut.length > 0 ? ask("left_out", { paths: leftOut }).text : ""} />
      </section>
      <ArenaPanel task={task} bots={bots} />
      {rows.length > 0 && (
        <section class="card panel">
          <div class="row">
            <h2 class="grow" aria-live="polite">
              {t("workshop.progress", { count, total: rows.length })}
            </h2>
            {!isComplete && (
              <Button
                icon={running ? "pause" : "play"}
                onClick={() => (running ? group.stop() : group.resume())}
              >
                {t(running ? "workshop.stop" : "workshop.resume")}
              </Button>
            )}
            <Button
              kind="primary"
              icon="download"
              disabled={!isComplete}
              onClick={() =>
                download(`${t("workshop.csv.name", { name: task.name })}.csv`, group.csv())
              }
            >
              {t("workshop.csv")}
            </Button>
            <Button icon="trash" onClick={() => group.clear()}>
              {t("workshop.clear")}
            </Button>
          </div>
          <ClassTable exercise={task} rows={rows} />
          <small>{t("workshop.table.detail")}</small>
        </section>
      )}
      <ExerciseTools exercise={task} />
    </div>
  );
}
