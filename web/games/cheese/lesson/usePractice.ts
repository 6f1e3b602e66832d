// The pupil's work on one grid. The engine judges each answer; this only keeps the place.

import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import type { LessonOf, LessonStep } from "../../../shared/engine/protocol";
import type { RowColumn } from "../../../shared/engine/views";
import { notify } from "../../../shared/ui/notices";
import { stepAt } from "./cells";
import { changesElsewhere, NO_WORK, remember, type Work, workOn } from "./progress";
import type { Worked } from "./useReply";

export type Answer = { entry: string } | { back_to: RowColumn };

export interface Remark {
  cell: RowColumn;
  answer: Answer;
  verdict: "right" | "slip" | "shown";
  text: string;
}

export interface Place {
  stage: "fill" | "rebuild" | "done";
  /** The cell to fill, or to step back from. */
  step: LessonStep;
  path: RowColumn[];
}

export interface Progress extends Place {
  work: Work;
  remark: Remark | null;
  /** Answers at the place reached once the earlier answers are judged; null skips the turn. */
  answer(answerAt: (place: Place) => Answer | null): void;
  /** Gives the present answer away. */
  reveal(): void;
  /** Gives the rest of the table away. */
  finishTable(): void;
  restart(): void;
}

function placeOf(lesson: Worked, { filled, back }: Work): Place {
  const toFill = lesson.fill[filled];
  if (toFill) {
    return { stage: "fill", step: toFill, path: [] };
  }
  const end = lesson.rebuild[0] as LessonStep;
  const step = stepAt(lesson, back.at(-1) ?? end.cell) ?? end;
  return { stage: step.chosen ? "rebuild" : "done", step, path: [end.cell, ...back] };
}

function advanced(work: Work, answer: Answer): Work {
  return "entry" in answer
    ? { ...work, filled: work.filled + 1 }
    : { ...work, back: [...work.back, answer.back_to] };
}

export function usePractice(of: LessonOf, lesson: Worked): Progress {
  const [state, setState] = useState<{ work: Work; remark: Remark | null }>(() => ({
    work: workOn(of.code),
    remark: null,
  }));
  const latest = useRef(state);
  const queue = useRef(Promise.resolve());

  /** Answers wait for each other, so that fast typing loses none. */
  const inTurn = (task: (work: Work) => void | Promise<void>): void => {
    queue.current = queue.current
      .then(() => task(latest.current.work))
      .catch((error) => notify({ text: explain(error), kind: "problem" }));
  };
  const keep = (work: Work, remark: Remark | null): void => {
    latest.current = { work, remark };
    setState(latest.current);
    remember(of.code, work);
  };
  const judge = async (cell: RowColumn, answer: Answer, shown: boolean): Promise<Remark> => {
    const { right, text } = await ask("cheese.answer", { ...of, cell, ...answer });
    const verdict = right ? "right" : "slip";
    return { cell, answer, text, verdict: shown ? "shown" : verdict };
  };

  // The lesson comes again in another language or numbering, and so must the last remark.
  useEffect(() => {
    inTurn(async (work) => {
      const { remark } = latest.current;
      if (remark) {
        keep(work, await judge(remark.cell, remark.answer, remark.verdict === "shown"));
      }
    });
  }, [lesson]);

  // Following another tab on the same grid keeps this one from writing older work over it.
  useEffect(
    () =>
      changesElsewhere.subscribe(() =>
        inTurn((work) => {
          const stored = workOn(of.code);
          if (JSON.stringify(stored) !== JSON.stringify(work)) {
            latest.current = { work: stored, remark: null };
            setState(latest.current);
          }
        }),
      ),
    [],
  );

  const answer: Progress["answer"] = (answerAt) =>
    inTurn(async (work) => {
      const place = placeOf(lesson, work);
      const given = answerAt(place);
      if (given && place.stage === ("entry" in given ? "fill" : "rebuild")) {
        const remark = await judge(place.step.cell, given, false);
        const right = remark.verdict === "right";
        keep(right ? advanced(work, given) : { ...work, slips: work.slips + 1 }, remark);
      }
    });
  const reveal = (): void =>
    inTurn(async (work) => {
      const { stage, step } = placeOf(lesson, work);
      const given =
        stage === "fill" ? { entry: String(step.value) } : step.chosen && { back_to: step.chosen };
      if (given) {
        keep(
          { ...advanced(work, given), shown: work.shown + 1 },
          await judge(step.cell, given, true),
        );
      }
    });
  const finishTable = (): void =>
    inTurn((work) => {
      const filled = lesson.fill.length;
      keep({ ...work, filled, shown: work.shown + filled - work.filled }, null);
    });
  const restart = (): void => inTurn(() => keep(NO_WORK, null));
  return { ...state, ...placeOf(lesson, state.work), answer, reveal, finishTable, restart };
}
