// The steps that calls take as the grid grows, beside each other and the model answer's.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useText } from "../../../shared/engine/catalogue";
import { Problem, Switch } from "../../../shared/ui/fields";
import type { Task } from "../../course/exercises";
import { python } from "../../python/interpreter";
import { type DeskEvent, deskJob, events, type Given, type Project } from "../../python/jobs";
import { type Running, useRunning } from "../../python/useRunning";
import { ErrorCard } from "../ErrorCard";
import { type Code, projectOf } from "../useCode";
import { Chart, type Curve, MOST_CURVES } from "./Chart";
import { canBeMade, namedBy, usesAny } from "./calls";
import { CallForm, namesOf } from "./Replay";
import type { Choice, ReplayState } from "./useReplay";

/** A count for each side, up to the one at which the call `stopped` or raised. */
type Series = DeskEvent & { counts: number[] };

interface Measured {
  call: string;
  own: Series;
  stamp: string;
}

interface GrowthState extends Omit<Running<Measured>, "start">, Choice {
  code: Code;
  /** The oldest first. They are all about the present grid. */
  curves: Curve[];
  measure(): void;
  remove(curve: Curve): void;
}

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

/** The replay's call, unless it holds a grid of its own: then the same function on one that grows. */
function measurable({ call, calls, usual, scene }: ReplayState): string {
  const given = scene?.given ?? {};
  const same = [...calls].find(
    ([name, other]) => call.includes(`${name}(`) && canBeMade(other, given),
  );
  return usesAny(call, given) ? call : (same?.[1] ?? usual);
}

/** Measuring the same call of the same code again adds nothing. */
function withCurve(curves: Curve[], curve: Omit<Curve, "rank">): Curve[] {
  const same = curves.find(({ call, stamp }) => call === curve.call && stamp === curve.stamp);
  const rank = same?.rank ?? Math.max(0, ...curves.map((each) => each.rank)) + 1;
  return [...curves.filter((each) => each !== same), { ...curve, rank }].slice(-MOST_CURVES);
}

export function useGrowth(task: Task, code: Code, replay: ReplayState): GrowthState {
  const { stage, scene, calls } = replay;
  const { start, ...running } = useRunning<Measured>();
  const [curves, setCurves] = useState<Curve[]>([]);
  const [chosen, setCall] = useState<string>();
  useEffect(() => setCall(undefined), [replay.call]);
  useEffect(() => {
    running.reset();
    setCurves([]);
  }, [scene]);
  const call = chosen ?? measurable(replay);
  const measure = (): void =>
    start(async (signal) => {
      const grids = (stage?.sides ?? []).map((side) => namedBy(call, scene?.grown(side) ?? {}));
      // The model answer runs in an interpreter of its own, where the pupil's code cannot read it.
      const solution = projectOf(task.solution_files, task.file);
      const [own, model] = await Promise.all([
        seriesOf(code.project(), call, grids, signal),
        task.solution ? seriesOf(solution, call, grids, signal) : { counts: [] },
      ]);
      const { stamp } = code;
      if (own.counts.length > 0 && !signal.aborted) {
        setCurves((old) => withCurve(old, { call, stamp, own: own.counts, model: model.counts }));
      }
      return { call, own, stamp };
    });
  const remove = (curve: Curve): void => {
    running.reset();
    setCurves((old) => old.filter((each) => each !== curve));
  };
  return { ...running, ...{ code, calls, call, setCall, curves, measure, remove } };
}

export function Growth({
  growth,
  replay,
}: {
  growth: GrowthState;
  replay: ReplayState;
}): JSX.Element {
  const t = useText();
  const { done, code, call, curves } = growth;
  const [isLogarithmic, setLogarithmic] = useState(false);
  const sides = replay.stage?.sides ?? [];
  const hasGrid = usesAny(call, replay.scene?.given ?? {});
  // What stopped another call, or other code, would be taken for this one's.
  const own = done?.call === call && done.stamp === code.stamp ? done.own : undefined;
  const next = own && !own.error && sides[own.counts.length];
  const noGrid = t("workshop.replay.measure.no_grid", { names: namesOf(replay.scene) });
  return (
    <div class="replay">
      <div class="row small">
        <CallForm choice={growth} onSubmit={() => hasGrid && growth.measure()}>
          {t("workshop.replay.measure")}
        </CallForm>
      </div>
      <Problem text={growth.failure || (hasGrid ? "" : noGrid)} />
      {own?.error && <ErrorCard error={own.error} code={code} />}
      {growth.running && <progress aria-hidden="true" />}
      {curves.length > 0 && (
        <>
          <Chart
            {...{ sides, curves, isLogarithmic }}
            stamp={code.stamp}
            onRemove={growth.remove}
          />
          <Switch
            label={t("workshop.replay.logarithmic")}
            checked={isLogarithmic}
            onChange={setLogarithmic}
          />
        </>
      )}
      <p class="note" role="status">
        {next && (
          <strong>{t("workshop.replay.measure.cut", { side: next, most: own.most ?? 0 })} </strong>
        )}
        {t("workshop.replay.measure.about")}
      </p>
    </div>
  );
}
