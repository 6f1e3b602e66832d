import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { useStore } from "../../shared/ui/store";
import type { Task } from "../course/exercises";
import { ModelAnswer } from "../course/ModelAnswer";
import { advance, progress } from "../course/progress";
import { Markdown } from "../Markdown";

/** The hints, one at a time, and at last the model answer of a built-in exercise. */
export function Hints({ task, withModel }: { task: Task; withModel: boolean }): JSX.Element {
  const t = useText();
  const reached = useStore(progress);
  const [isAsked, setAsked] = useState(withModel);
  useLayoutEffect(() => {
    if (isAsked) {
      advance({ [`${task.workId}/#model`]: 1 });
    }
  }, [isAsked]);
  const functions = task.functions
    .filter(({ hints }) => hints.length > 0)
    .map((each) => ({ ...each, opened: reached[`${task.workId}/${each.name}`] ?? 0 }));
  const mayRead =
    reached[task.workId] || functions.every(({ hints, opened }) => opened >= hints.length);
  const model = isAsked ? (
    <ModelAnswer exercise={task} />
  ) : (
    <Button icon="book" onClick={() => setAsked(true)}>
      {t("workshop.model.show")}
    </Button>
  );
  return (
    <div class="hints stack">
      {task.built_in && withModel && model}
      {functions.map(({ name, hints, opened }) => (
        <section key={name}>
          <div class="row">
            <h2 class="grow">
              <code>{name}</code>
            </h2>
            <Button
              icon="hint"
              disabled={opened >= hints.length}
              onClick={() => advance({ [`${task.workId}/${name}`]: opened + 1 })}
            >
              {t("workshop.hint", {
                rank: Math.min(opened + 1, hints.length),
                total: hints.length,
              })}
            </Button>
          </div>
          <ol aria-live="polite">
            {hints.slice(0, opened).map((hint) => (
              <li key={hint}>
                <Markdown text={hint} />
              </li>
            ))}
          </ol>
        </section>
      ))}
      {task.built_in &&
        !withModel &&
        (mayRead ? model : <p class="note">{t("workshop.model.later")}</p>)}
    </div>
  );
}
