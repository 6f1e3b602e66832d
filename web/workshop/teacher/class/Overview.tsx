import { Fragment, type JSX } from "preact";
import { useRef } from "preact/hooks";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { Button } from "../../../shared/ui/Button";
import type { Task } from "../../course/exercises";
import { Sentence } from "../../Markdown";
import { Call, Figure } from "../../results/Example";
import type { Group } from "../group";
import type { Overview as Facts } from "../protocol";

const MOST_FAULTS = 8;

/** All that can be shown to the class: it holds no name and no mark. */
function Faults({ task, facts }: { task: Task; facts: Facts }): JSX.Element {
  const t = useText();
  return (
    <>
      <h3>{t("class.overview.right", { count: facts.marked })}</h3>
      <div class="bars">
        {task.functions.map(({ name }, rank) => (
          <Fragment key={name}>
            <code>{name}</code>
            <progress aria-label={name} value={facts.right[rank]} max={Math.max(1, facts.marked)} />
            <span>{facts.right[rank]}</span>
          </Fragment>
        ))}
      </div>
      {facts.faults.length > 0 && <h3>{t("class.commonest")}</h3>}
      {facts.faults
        .slice(0, MOST_FAULTS)
        .map(({ pupils, name, result: { text = "", example } }, rank) => (
          <div key={rank} class="fault">
            <p>
              <strong>{t("class.pupils", { count: pupils })}</strong> · <code>{name}</code> ·{" "}
              <Sentence text={text} />
            </p>
            {example && (
              <div class="example">
                <Figure example={example} />
                <Call example={example} />
              </div>
            )}
          </div>
        ))}
      {facts.missed.length > 0 && <h3>{t("class.overview.missed")}</h3>}
      {facts.missed.slice(0, MOST_FAULTS).map(({ pupils, text }) => (
        <p key={text}>
          <strong>{t("class.pupils", { count: pupils })}</strong> · <Sentence text={text} />
        </p>
      ))}
    </>
  );
}

interface Props {
  task: Task;
  group: Group;
  /** The address of a pupil's screen, without the number of their row. */
  address: string;
}

export function Overview({ task, group, address }: Props): JSX.Element {
  const t = useText();
  const projected = useRef<HTMLDivElement>(null);
  const facts = ask("class.overview", { exercise: group.exercise });
  const { rows, out_of: total } = group.view;
  const link = (row: number): JSX.Element => (
    <a key={row} href={`#${address}/${row}`}>
      {rows.find((line) => line.row === row)?.name}
    </a>
  );
  return (
    <>
      <div class="row">
        <p class="grow">
          {facts.mean &&
            t("class.overview.marks", { mean: facts.mean, median: facts.median, total })}
        </p>
        <Button icon="play" onClick={() => reporting(() => projected.current?.requestFullscreen())}>
          {t("class.overview.project")}
        </Button>
      </div>
      <details class="same">
        <summary>
          {t("class.overview.same")} ({facts.same.length})
        </summary>
        <p class="note">
          {t(facts.same.length > 0 ? "class.overview.same.detail" : "class.overview.same.none")}
        </p>
        {facts.same.map((same) => (
          <p key={same[0]} class="row">
            {same.map(link)}
          </p>
        ))}
      </details>
      <div ref={projected} class="projected">
        <Faults task={task} facts={facts} />
      </div>
    </>
  );
}
