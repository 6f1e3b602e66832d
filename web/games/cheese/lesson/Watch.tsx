import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useText } from "../../../shared/engine/catalogue";
import { Button } from "../../../shared/ui/Button";
import { Stepper } from "../../../shared/ui/Stepper";
import { Words } from "../../../shared/ui/Words";
import type { LessonOf } from "../protocol";
import { Formula } from "./Formula";
import { inDigits } from "./numbers";
import { update, type Worked } from "./progress";
import { General, meaning, Rule } from "./Rule";
import { Table } from "./table/Table";
import { useShortcuts } from "./useShortcuts";

/** The seconds between two steps, from time to read aloud to a blur. */
const PACES = [10, 6, 4, 3, 2, 1.5, 1, 0.5, 0.25, 0.1, 0.05, 0.02];
const USUAL_PACE = PACES.indexOf(2);

interface Props {
  of: LessonOf;
  lesson: Worked;
  /** How many steps have been shown. */
  step: number;
  onStep(step: number): void;
}

/** The worked example: the table fills, then the path is rebuilt. */
export function Watch({ of, lesson, step, onStep }: Props): JSX.Element {
  const t = useText();
  const [pace, setPace] = useState(USUAL_PACE);
  const { fill, rebuild } = lesson;
  const count = fill.length + rebuild.length;
  const stepsBack = Math.max(0, step - fill.length);
  const shown = stepsBack > 0 ? rebuild[stepsBack - 1] : fill[step - 1];
  const seconds = PACES[pace] ?? 1;
  const paceText =
    seconds < 1
      ? t("page.lesson.pace.fast", { steps: inDigits(1 / seconds) })
      : t("page.lesson.pace.slow", { seconds: inDigits(seconds) });

  const previous = (): void => onStep(Math.max(0, step - 1));
  const next = (): void => onStep(Math.min(count, step + 1));
  useShortcuts({ arrowleft: previous, arrowright: next });

  const stage = stepsBack > 0 ? "page.lesson.stage.rebuild" : "page.lesson.stage.fill";
  return (
    <div class="lesson-desk watch">
      <Table
        of={of}
        lesson={lesson}
        filled={step}
        current={shown?.cell}
        neighbours={shown?.neighbours}
        chosen={shown?.chosen}
        path={rebuild.slice(0, stepsBack).map(({ cell }) => cell)}
      />
      <div class="lesson-panel card">
        <Rule lesson={lesson} />
        <h2>{t(shown ? stage : "page.lesson.stage.idea")}</h2>
        <Words class="lesson-words">
          {shown?.formula && <Formula text={shown.formula} />}
          <p>{shown ? shown.text : t("page.lesson.idea")}</p>
          {!shown && <p class="lesson-meaning">{meaning(t, lesson)}</p>}
          {!shown && <small>{t("page.lesson.watch_how")}</small>}
          {step === 1 && <General lesson={lesson} class="lesson-cramped" />}
          {step === count && (
            <Button icon="pencil" onClick={() => update({ part: "practise" })}>
              {t("page.lesson.your_turn")}
            </Button>
          )}
        </Words>
        <Stepper step={step} count={count} everyMs={seconds * 1000} onStep={onStep} />
        <label class="lesson-pace">
          {t("page.lesson.pace")}
          <input
            type="range"
            max={PACES.length - 1}
            value={pace}
            aria-valuetext={paceText}
            onInput={(event) => setPace(event.currentTarget.valueAsNumber)}
          />
          <span aria-hidden="true">{paceText}</span>
        </label>
      </div>
    </div>
  );
}
