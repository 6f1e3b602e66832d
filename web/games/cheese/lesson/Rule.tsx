import type { JSX } from "preact";
import { type Translate, useText } from "../../../shared/engine/catalogue";
import type { Worked } from "./progress";

/** What a cell of the table stands for, under this grid's rules. */
export function meaning(t: Translate, { weighted, minimise }: Worked): string {
  if (weighted) {
    return t(minimise ? "page.lesson.meaning.least_sum" : "page.lesson.meaning.most_sum");
  }
  return t(minimise ? "page.lesson.meaning.least_cheese" : "page.lesson.meaning.most_cheese");
}

/** What the start holds without it being counted: 0 if it is counted, or empty. */
export function ignoredStart({ count_start, grid }: Worked): number {
  return count_start ? 0 : (grid[0]?.[0] ?? 0);
}

/** The general formula. It would add what the start holds, so a start that is ignored comes first. */
export function General({ lesson, class: kind }: { lesson: Worked; class: string }): JSX.Element {
  const t = useText();
  const value = ignoredStart(lesson);
  const formula = lesson.fill[0]?.formula ?? "";
  return (
    <p class={kind}>
      {value !== 0 && (
        <span class="lesson-start">{t("page.lesson.start_ignored", { formula, value })}</span>
      )}
      {lesson.formula}
    </p>
  );
}

/** The definition and the general formula, which stay in sight where there is room. */
export function Rule({ lesson }: { lesson: Worked }): JSX.Element {
  const t = useText();
  return (
    <div class="lesson-rule">
      <p>{meaning(t, lesson)}</p>
      <General lesson={lesson} class="lesson-general" />
    </div>
  );
}
