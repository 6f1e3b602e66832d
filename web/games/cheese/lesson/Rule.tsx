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

/** The definition and the general formula, which stay in sight where there is room. */
export function Rule({ lesson }: { lesson: Worked }): JSX.Element {
  const t = useText();
  return (
    <div class="lesson-rule">
      <p>{meaning(t, lesson)}</p>
      <p class="lesson-general">{lesson.formula}</p>
    </div>
  );
}
