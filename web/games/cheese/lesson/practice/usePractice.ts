// The pupil's work on one grid. The engine judges each answer; this only keeps the place.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { RowColumn } from "../../../../shared/board/geometry";
import { ask } from "../../../../shared/engine/client";
import { offerBack } from "../../../../shared/storage/RecentDialog";
import type { LessonOf, LessonStep } from "../../protocol";
import { type Attempt, NO_ATTEMPT, update, visits, type Worked } from "../progress";
import { stepAt } from "../table/cells";

export type Answer = { entry: string } | { back_to: RowColumn };

interface Given {
  cell: RowColumn;
  answer: Answer;
  /** It was given away. */
  shown: boolean;
}

export interface Remark extends Omit<Given, "shown"> {
  verdict: "right" | "slip" | "shown";
  text: string;
}

export interface Place {
  stage: "fill" | "rebuild" | "done";
  /** The cell to fill, or to step back from. */
  step: LessonStep;
  path: RowColumn[];
}

export interface Practising extends Place {
  remark: Remark | null;
  answer(answer: Answer): void;
  /** Gives the present answer away. */
  reveal(): void;
  /** Gives the rest of the table away. */
  finishTable(): void;
  startAgain(): void;
}

function placeOf(lesson: Worked, { filled, back }: Attempt): Place {
  const toFill = lesson.fill[filled];
  if (toFill) {
    return { stage: "fill", step: toFill, path: [] };
  }
  const end = lesson.rebuild[0] as LessonStep;
  const step = stepAt(lesson, back.at(-1) ?? end.cell) ?? end;
  return { stage: step.chosen ? "rebuild" : "done", step, path: [end.cell, ...back] };
}

export function usePractice(of: LessonOf, lesson: Worked, attempt: Attempt): Practising {
  const place = placeOf(lesson, attempt);
  const { stage, step } = place;
  const [last, setLast] = useState<Given | null>(null);
  // Work that comes from Recent or from another tab has not had that answer.
  useLayoutEffect(
    () => visits.held.subscribe((held) => held?.cause !== "change" && setLast(null)),
    [],
  );

  const judge = ({ cell, answer, shown }: Given): Remark => {
    const { right, text } = ask("cheese.answer", { ...of, cell, ...answer });
    const verdict = right ? "right" : "slip";
    return { cell, answer, text, verdict: shown ? "shown" : verdict };
  };
  const give = (answer: Answer, shown = false): void => {
    const given = { cell: step.cell, answer, shown };
    const advance =
      "entry" in answer
        ? { filled: attempt.filled + 1 }
        : { back: [...attempt.back, answer.back_to] };
    const slip = judge(given).verdict === "slip";
    update(
      slip ? { slips: attempt.slips + 1 } : { ...advance, shown: attempt.shown + Number(shown) },
    );
    setLast(given);
  };
  /** The work as it was stays in Recent. */
  const replace = (change: Partial<Attempt>): void => {
    const before = visits.held.value?.data;
    if (before) {
      visits.begin({ ...before, ...change });
      offerBack(visits, before);
    }
  };
  const cells = lesson.fill.length;
  return {
    ...place,
    remark: useMemo(() => last && judge(last), [last, lesson]),
    answer: give,
    reveal: () =>
      give(
        stage === "fill" || !step.chosen ? { entry: String(step.value) } : { back_to: step.chosen },
        true,
      ),
    finishTable: () => replace({ filled: cells, shown: attempt.shown + cells - attempt.filled }),
    startAgain: () => replace(NO_ATTEMPT),
  };
}
