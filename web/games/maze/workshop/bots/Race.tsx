import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { optionsOf, useText } from "../../../../shared/engine/catalogue";
import { classes } from "../../../../shared/ui/Button";
import { Select, Switch } from "../../../../shared/ui/fields";
import { Stepper } from "../../../../shared/ui/Stepper";
import type { MazeStep } from "../../board/view";
import { delayFor, hitsIn, PACES, type Pace, stopsOf } from "./pace";
import type { Maze } from "./protocol";
import { Track } from "./Track";

export interface Racer {
  name: string;
  /** Those of a very long run stop short of its `moves`. */
  steps: MazeStep[];
  moves: number;
  hits: number;
  finished: boolean;
}

export function PaceField(props: { pace: Pace; onChange(pace: Pace): void }): JSX.Element {
  const t = useText();
  return (
    <Select
      label={t("workshop.replay.pace")}
      value={props.pace}
      options={optionsOf(PACES)}
      onChange={props.onChange}
    />
  );
}

function Lane(props: { maze: Maze; racer: Racer; made: number; hasWalls: boolean }): JSX.Element {
  const t = useText();
  const { maze, racer, made, hasWalls } = props;
  const steps = racer.steps.slice(0, made);
  const isOver = made === racer.steps.length;
  const tally = isOver ? racer : { hits: hitsIn(steps), moves: made };
  return (
    <figure class={classes("lane", isOver && (racer.finished ? "won" : "lost"))}>
      <figcaption>
        <strong>{racer.name}</strong>
        <span>{t("workshop.bot.tally", { hits: tally.hits, moves: tally.moves })}</span>
        <b>{isOver && t(racer.finished ? "workshop.bot.finished" : "workshop.bot.lost")}</b>
      </figcaption>
      <Track {...{ maze, steps, hasWalls }} />
    </figure>
  );
}

interface Props {
  maze: Maze;
  racers: Racer[];
  /** More controls. */
  children?: JSX.Element;
}

/** A few runs of one maze, side by side. By tries, the fewest hits usually arrive first. */
export function Race({ maze, racers, children }: Props): JSX.Element {
  const t = useText();
  const [pace, setPace] = useState<Pace>("tries");
  const [hasWalls, setWalls] = useState(false);
  const stops = useMemo(() => racers.map(({ steps }) => stopsOf(steps, pace)), [racers, pace]);
  const [shown, show] = useState({ stops, step: 0 });
  const step = shown.stops === stops ? shown.step : 0;
  const count = Math.max(1, ...stops.map(({ length }) => length)) - 1;
  return (
    <div class="race">
      <div class="row race-tools">
        {children}
        <PaceField pace={pace} onChange={setPace} />
        <Switch label={t("workshop.bot.walls")} checked={hasWalls} onChange={setWalls} />
        <strong>{t("workshop.bot.par", { par: maze.par })}</strong>
      </div>
      <div class="lanes" data-count={racers.length}>
        {racers.map((racer, rank) => (
          <Lane
            key={rank}
            {...{ maze, racer, hasWalls }}
            made={stops[rank]?.[step] ?? racer.steps.length}
          />
        ))}
      </div>
      <Stepper
        {...{ step, count }}
        everyMs={delayFor(count)}
        onStep={(wanted) => show({ stops, step: wanted })}
      />
    </div>
  );
}
