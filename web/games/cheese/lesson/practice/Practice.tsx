import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type RowColumn, same } from "../../../../shared/board/geometry";
import { useText } from "../../../../shared/engine/catalogue";
import { Button } from "../../../../shared/ui/Button";
import { showDialog } from "../../../../shared/ui/Dialog";
import type { LessonOf } from "../../protocol";
import { GridDialog } from "../grids/GridDialog";
import { type Attempt, update, type Worked } from "../progress";
import { Rule } from "../Rule";
import { cellName } from "../table/cells";
import { Table } from "../table/Table";
import { Entry } from "./Entry";
import { Feedback } from "./Feedback";
import { PracticeMenu } from "./PracticeMenu";
import { StepBack } from "./StepBack";
import { usePractice } from "./usePractice";
import "./practice.css";

const HEADINGS = {
  fill: "page.lesson.stage.fill",
  rebuild: "page.lesson.stage.rebuild",
  done: "page.lesson.stage.done",
} as const;

interface Props {
  of: LessonOf;
  lesson: Worked;
  attempt: Attempt;
}

/** The pupil fills the table, then rebuilds the path. */
export function Practice({ of, lesson, attempt }: Props): JSX.Element {
  const t = useText();
  const practice = usePractice(of, lesson, attempt);
  const { stage, step, remark } = practice;
  const [entry, setEntry] = useState("");

  const slip = remark?.verdict === "slip" && entry === "" ? remark.answer : undefined;
  const wrongEntry = slip && "entry" in slip ? slip.entry : undefined;
  const wrongCell = slip && ("back_to" in slip ? slip.back_to : step.cell);
  const pick = (back_to: RowColumn): void => {
    if (!same(back_to, step.cell)) {
      practice.answer({ back_to });
    }
  };
  const name = cellName(step.cell, of);
  return (
    <div class="lesson-desk practise">
      <Table
        of={of}
        lesson={lesson}
        filled={attempt.filled}
        current={step.cell}
        // Finding the neighbours is part of the exercise, until a slip shows that help is needed.
        neighbours={remark?.verdict === "slip" ? step.neighbours : []}
        path={practice.path}
        draft={wrongEntry ?? entry}
        wrong={wrongCell}
        onPick={stage === "rebuild" ? pick : undefined}
      />
      <div class="lesson-panel card">
        <Rule lesson={lesson} />
        <h2>{t(HEADINGS[stage])}</h2>
        <Feedback lesson={lesson} stage={stage} attempt={attempt} remark={remark} />
        {/* New controls for each stage, so that a double click cannot spill into the next. */}
        <div key={stage} class="lesson-answer">
          {stage === "fill" && (
            <Entry
              name={`C${name}`}
              value={entry}
              signed={lesson.grid.flat().some((weight) => weight < 0)}
              onChange={setEntry}
              onSubmit={(typed) => practice.answer({ entry: typed })}
            />
          )}
          {stage === "rebuild" && <StepBack name={name} step={step} onAnswer={practice.answer} />}
          {stage === "done" && (
            <Button icon="cycle" onClick={() => showDialog(<GridDialog />)}>
              {t("page.lesson.again")}
            </Button>
          )}
          {stage === "done" && (
            <div class="lesson-onward" ref={focusButton}>
              <Button kind="primary" icon="right" onClick={() => update({ part: "compare" })}>
                {t("page.lesson.go_compare")}
              </Button>
            </div>
          )}
          <PracticeMenu practice={practice} />
        </div>
      </div>
    </div>
  );
}

/** The controls that had the focus are gone, so their successor takes it. */
function focusButton(parent: HTMLElement | null): void {
  parent?.querySelector("button")?.focus({ preventScroll: true });
}
