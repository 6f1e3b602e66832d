// What a teacher does with an exercise before setting it.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { reporting, useText } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { Button } from "../../shared/ui/Button";
import { download } from "../../shared/ui/download";
import { Problem } from "../../shared/ui/fields";
import type { Task } from "../course/exercises";
import { Handout } from "../course/Handout";
import { ModelAnswer } from "../course/ModelAnswer";
import { PrintStatement } from "../course/printing";
import { writeZip } from "../files/zip";
import { useBatch } from "../python/useRunning";
import { AdaptButtons } from "./adapt/AdaptButtons";
import { badBoardsOf } from "./badBoards";
import { ExaminerNotes } from "./ExaminerNotes";
import { Findings } from "./Findings";

export function ExerciseTools({ exercise }: { exercise: Task }): JSX.Element {
  const t = useText();
  const check = useBatch<null>();
  const report = check.done && ask("check_report", { number: check.done.number });
  const badBoards = useMemo(() => badBoardsOf(exercise), [exercise]);
  const isReady = report?.ok && badBoards.length === 0;
  const start = (): void =>
    check.start(null, () => ask("begin_check", { exercise: exercise.exercise }));
  const saveCopy = async (): Promise<void> =>
    download(
      `${t("workshop.copy.name", { name: exercise.name })}.zip`,
      await writeZip(exercise.pupils_copy),
    );
  return (
    <section class="card panel">
      <div class="row">
        <h2 class="grow">{t("workshop.the_exercise")}</h2>
        <Button icon="check" disabled={check.running} onClick={start}>
          {t("workshop.verify")}
        </Button>
        {check.running && <Button onClick={check.stop}>{t("workshop.stop")}</Button>}
        {!exercise.built_in && (
          <Button icon="download" onClick={() => reporting(saveCopy)}>
            {t("workshop.copy")}
          </Button>
        )}
      </div>
      <p class="note">
        {t(exercise.built_in ? "workshop.built_in.detail" : "workshop.copy.detail")}
      </p>
      <AdaptButtons task={exercise} />
      <Problem text={check.failure} />
      <div role="status" class="checked">
        {check.running && t("workshop.running")}
        {report && <strong>{t(isReady ? "workshop.verify.ok" : "workshop.verify.faulty")}</strong>}
        <Findings findings={[...badBoards, ...(report?.lines ?? exercise.statement_findings)]} />
      </div>
      <Handout exercise={exercise} />
      <PrintStatement exercise={exercise} />
      <ExaminerNotes exercise={exercise} />
      {exercise.solution && (
        <details>
          <summary>{t("workshop.model")}</summary>
          <ModelAnswer exercise={exercise} />
        </details>
      )}
    </section>
  );
}
