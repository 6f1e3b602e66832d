import type { JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import { PrintButton } from "../course/printing";
import type { Exercise } from "../engine/protocol";
import { Markdown } from "../Markdown";

/** They hold the expected answers, so they are folded: the teacher's screen may be projected. */
export function ExaminerNotes({ exercise }: { exercise: Exercise }): JSX.Element | null {
  const t = useText();
  const { examiner, title } = exercise;
  return examiner ? (
    <details>
      <summary>{t("workshop.examiner")}</summary>
      <PrintButton markdown={examiner} title={title} label={t("workshop.examiner.print")} />
      <Markdown text={examiner} />
    </details>
  ) : null;
}
