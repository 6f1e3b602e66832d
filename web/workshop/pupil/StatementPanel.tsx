import type { ComponentChildren, JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import type { Task } from "../course/exercises";
import { Handout } from "../course/Handout";
import { PrintStatement } from "../course/printing";
import { Markdown } from "../Markdown";

/** The statement, which scrolls, above the `children`, which stay in sight. */
export function StatementPanel({
  task,
  children,
}: {
  task: Task;
  children: ComponentChildren;
}): JSX.Element {
  const t = useText();
  return (
    <div class="card panel statement-panel">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must scroll by keyboard */}
      <section id="statement" tabIndex={0} aria-label={t("workshop.tab.statement")}>
        <Markdown text={task.statement || t("workshop.no_statement")} pictures={task.pictures} />
        {task.programme && <small>{t("workshop.programme", { item: task.programme })}</small>}
        <Handout exercise={task} />
        <PrintStatement exercise={task} />
      </section>
      <div class="statement-foot">{children}</div>
    </div>
  );
}
