import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { useStore } from "../../shared/ui/store";
import type { Task } from "../course/exercises";
import { advance, progress } from "../course/progress";
import { Markdown } from "../Markdown";

interface Props {
  task: Task;
  showModel(): void;
}

function FunctionHints(props: {
  name: string;
  hints: string[];
  opened: number;
  onMore(): void;
}): JSX.Element {
  const { name, hints, opened, onMore } = props;
  const t = useText();
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (section.current?.contains(document.activeElement)) {
      section.current
        .querySelector(":scope > ol > :last-child")
        ?.scrollIntoView({ block: "nearest" });
    }
  }, [opened]);
  return (
    <section ref={section}>
      <div class="row">
        <h2>
          <code>{name}</code>
        </h2>
        <Button disabled={opened >= hints.length} onClick={onMore}>
          {t("workshop.hint", { rank: Math.min(opened + 1, hints.length), total: hints.length })}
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
  );
}

/** The hints, folded away and then one at a time, and at last the way to a built-in model answer. */
export function Hints({ task, showModel }: Props): JSX.Element | null {
  const t = useText();
  const reached = useStore(progress);
  const functions = task.functions
    .filter(({ hints }) => hints.length > 0)
    .map((each) => ({ ...each, opened: reached[`${task.workId}/${each.name}`] ?? 0 }));
  const mayRead =
    reached[task.workId] || functions.every(({ hints, opened }) => opened >= hints.length);
  const model = mayRead ? (
    <Button icon="book" onClick={showModel}>
      {t("workshop.model.show")}
    </Button>
  ) : (
    <p class="note">{t("workshop.model.later")}</p>
  );
  return task.built_in || functions.length > 0 ? (
    <details class="hints">
      <summary>
        <Icon name="hint" /> {t("workshop.hints")} <Icon name="next" />
      </summary>
      <div class="stack">
        {functions.map(({ name, hints, opened }) => (
          <FunctionHints
            key={name}
            {...{ name, hints, opened }}
            onMore={() => advance({ [`${task.workId}/${name}`]: opened + 1 })}
          />
        ))}
        {task.built_in && model}
      </div>
    </details>
  ) : null;
}
