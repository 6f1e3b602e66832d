import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ILLUSTRATORS } from "../../games/workshop";
import type { Illustrator } from "../../shared/board/illustrator";
import { useText } from "../../shared/engine/catalogue";
import { Icon } from "../../shared/ui/Icon";
import { ExampleBoard } from "../statement/ExampleBoard";
import { exampleOf } from "../statement/example";
import { detailsOf } from "./chapters";
import type { Item } from "./exercises";

export type State = "done" | "begun" | undefined;

const STATES = { done: "workshop.done", begun: "workshop.begun" } as const;

function Cover({ illustrator }: { illustrator: Illustrator }): JSX.Element {
  const example = useMemo(() => exampleOf(illustrator, illustrator.cover), [illustrator]);
  return (
    <div class="cover" aria-hidden="true">
      <ExampleBoard example={example} label="" />
    </div>
  );
}

interface Props {
  title: string;
  steps: Item[];
  extras?: Item[];
  /** All the steps of the path, which give each one its number. */
  order: Item[];
  /** That of the path, which goes without saying. */
  level?: string;
  next?: Item;
  /** True to show the pictures of their games. */
  isIllustrated?: boolean;
  stateOf(item: Item): State;
}

/** Some exercises, each with its number on the path and what is done of it. */
export function ChapterCard(props: Props): JSX.Element {
  const { title, steps, extras = [], order, level, next, isIllustrated, stateOf } = props;
  const t = useText();
  const games = new Set([...steps, ...extras].map(({ game }) => game));
  const row = (item: Item): JSX.Element => {
    const state = stateOf(item);
    const details = [
      ...detailsOf(item).filter((word) => word !== level),
      state && t(STATES[state]),
    ];
    return (
      <li key={item.id}>
        <a
          href={`#${item.id}`}
          class={state}
          title={item.programme}
          aria-current={item.id === next?.id ? "step" : undefined}
        >
          <span class="rank">
            {state === "done" ? (
              <Icon name="check" />
            ) : (
              order.indexOf(item) + 1 || <Icon name="plus" />
            )}
          </span>
          <span>
            {item.title}
            <small>{details.filter(Boolean).join(" · ")}</small>
          </span>
        </a>
      </li>
    );
  };
  const covers = isIllustrated ? [...games].flatMap((game) => ILLUSTRATORS.get(game) ?? []) : [];
  return (
    <section class="card panel chapter">
      <div class="covers">
        {covers.map((illustrator) => (
          <Cover key={illustrator.name} illustrator={illustrator} />
        ))}
      </div>
      <div class="chapter-list">
        <h2>{title}</h2>
        <ol>{steps.map(row)}</ol>
        {extras.length > 0 && (
          <details open={extras.some((item) => item.id === next?.id || stateOf(item))}>
            <summary>{t("workshop.course.extras", { count: extras.length })}</summary>
            <ol>{extras.map(row)}</ol>
          </details>
        )}
      </div>
    </section>
  );
}
