// The steps that a call takes as the grid grows, beside the model answer's.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useText } from "../../../shared/engine/catalogue";
import { Problem, Switch } from "../../../shared/ui/fields";
import type { Task } from "../../course/exercises";
import { python } from "../../python/interpreter";
import { type DeskEvent, deskJob, events, type Given, type Project } from "../../python/jobs";
import { type Running, useRunning } from "../../python/useRunning";
import { ErrorCard } from "../ErrorCard";
import { type Code, projectOf } from "../useCode";
import { Chart } from "./Chart";
import { namedBy } from "./calls";
import { CallForm } from "./Replay";
import type { ReplayState } from "./useReplay";

/** A count for each side, up to the one at which the call `stopped` or raised. */
type Series = DeskEvent & { counts: number[] };

interface Measured {
  sides: number[];
  own: Series;
  model: Series;
  stamp: string;
}

type GrowthState = Omit<Running<Measured>, "start"> & { code: Code; measure(): void };

async function seriesOf(
  project: Project,
  call: string,
  grids: Given[],
  signal: AbortSignal,
): Promise<Series> {
  const series: Series = { counts: [] };
  const hear = (event: DeskEvent): unknown =>
    event.count === undefined ? Object.assign(series, event) : series.counts.push(event.count);
  await python.once(deskJob({ do: "measure", project, call, grids }), events(hear), signal);
  return series;
}

export function useGrowth(
  task: Task,
  code: Code,
  { stage, scene, call }: ReplayState,
): GrowthState {
  const { start, ...running } = useRunning<Measured>();
  const measure = (): void =>
    start(async (signal) => {
      const sides = stage?.sides ?? [];
      const grids = sides.map((side) => namedBy(call, scene?.grown(side) ?? {}));
      // The model answer runs in an interpreter of its own, where the pupil's code cannot read it.
      const model = projectOf(task.solution_files, task.file);
      const [own, theirs] = await Promise.all([
        seriesOf(code.project(), call, grids, signal),
        task.solution ? seriesOf(model, call, grids, signal) : { counts: [] },
      ]);
      return { sides, own, model: theirs, stamp: code.stamp };
    });
  return { ...running, code, measure };
}

export function Growth({
  growth,
  replay,
}: {
  growth: GrowthState;
  replay: ReplayState;
}): JSX.Element {
  const t = useText();
  const { done, code } = growth;
  const [isLogarithmic, setLogarithmic] = useState(false);
  const hasGrid = Object.keys(namedBy(replay.call, replay.scene?.given ?? {})).length > 0;
  const next = done?.sides[done.own.counts.length];
  return (
    <div class="replay">
      <CallForm replay={replay} onSubmit={() => hasGrid && growth.measure()}>
        {t("workshop.replay.measure")}
      </CallForm>
      <Problem text={growth.failure || (hasGrid ? "" : t("workshop.replay.measure.no_grid"))} />
      {done && done.stamp !== code.stamp && (
        <p class="problem mild">{t("workshop.replay.stale")}</p>
      )}
      {done?.own.error && <ErrorCard error={done.own.error} code={code} />}
      {done && done.own.counts.length > 0 && (
        <>
          <Chart
            sides={done.sides}
            own={done.own.counts}
            model={done.model.counts}
            isLogarithmic={isLogarithmic}
          />
          <Switch
            label={t("workshop.replay.logarithmic")}
            checked={isLogarithmic}
            onChange={setLogarithmic}
          />
        </>
      )}
      <p class="note" role="status">
        {growth.running && <progress aria-hidden="true" />} {t("workshop.replay.measure.about")}{" "}
        {next && !done?.own.error && (
          <strong>
            {t("workshop.replay.measure.cut", { side: next, most: done?.own.most ?? 0 })}
          </strong>
        )}
      </p>
    </div>
  );
}
