import type { JSX } from "preact";
import { useText } from "../../../../shared/engine/catalogue";
import { Icon } from "../../../../shared/ui/Icon";
import { Words } from "../../../../shared/ui/Words";
import type { Attempt, Worked } from "../progress";
import { General } from "../Rule";
import { stepAt } from "../table/cells";
import type { Place, Remark } from "./usePractice";

const ICONS = { right: "check", slip: "close", shown: "hint" } as const;

interface Props {
  lesson: Worked;
  stage: Place["stage"];
  attempt: Attempt;
  remark: Remark | null;
}

/** The answer to the pupil's last entry, and what to do when a stage begins. */
export function Feedback({ lesson, stage, attempt, remark }: Props): JSX.Element {
  const t = useText();
  const { slips, shown } = attempt;

  /** An answer that was given away is explained, where the pupil's own would be praised. */
  const words = ({ verdict, answer, cell, text }: Remark): string => {
    const step = stepAt(lesson, cell);
    if (verdict !== "shown" || !step) {
      return text;
    }
    return "entry" in answer
      ? step.text
      : t("page.lesson.shown_back", { value: stepAt(lesson, answer.back_to)?.value ?? "" });
  };
  const starting =
    stage === "fill" ? !remark : attempt.back.length === 0 && remark?.verdict !== "slip";
  return (
    <Words class="lesson-words">
      {stage === "done" && (
        <p class="lesson-remark right">
          <Icon name="check" />
          <span>
            {t("page.lesson.done", { best: lesson.best })}{" "}
            {t(slips + shown === 0 ? "page.lesson.flawless" : "page.lesson.tally", {
              slips,
              shown,
            })}
          </span>
        </p>
      )}
      {stage === "fill" && starting && <General lesson={lesson} class="lesson-cramped" />}
      {stage !== "done" && starting && (
        <p>{t(stage === "fill" ? "page.lesson.task.fill" : "page.lesson.task.rebuild")}</p>
      )}
      {stage !== "done" && remark && (
        // A new element each time, so that the same slip is announced again.
        <p key={slips} class={`lesson-remark ${remark.verdict}`}>
          <Icon name={ICONS[remark.verdict]} />
          <span>{words(remark)}</span>
        </p>
      )}
    </Words>
  );
}
