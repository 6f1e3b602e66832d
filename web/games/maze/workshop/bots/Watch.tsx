import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { optionsOf, translate, useText } from "../../../../shared/engine/catalogue";
import { ask } from "../../../../shared/engine/client";
import type { ReplayTools } from "../../../../shared/replay/bots";
import { Button } from "../../../../shared/ui/Button";
import { Dialog, showDialog } from "../../../../shared/ui/Dialog";
import { Switch } from "../../../../shared/ui/fields";
import { Stepper } from "../../../../shared/ui/Stepper";
import { Store, useStore } from "../../../../shared/ui/store";
import type { MazeStep } from "../../board/view";
import type { Film } from "./bout";
import { delayFor, hitsIn, type Pace, stopsOf } from "./pace";
import type { BotRun, Maze } from "./protocol";
import { PaceField, Race, type Racer } from "./Race";
import { Track } from "./Track";

const EXPLORERS = {
  flood: "workshop.bot.flood",
  depth: "workshop.bot.depth",
  wall: "workshop.bot.wall",
} as const;

/** They last from one run to the next. */
const choices = new Store({ hasWalls: false, pace: "moves" as Pace });

export interface Recorded {
  maze: Maze;
  run: BotRun;
  steps: MazeStep[];
  film?: Film;
}

function showExplorers({ maze, run, steps }: Recorded): void {
  const explorers = optionsOf(EXPLORERS).map(({ value: explorer, text: name }): Racer => {
    const reply = ask("maze.explore", { code: maze.code, explorer });
    return { ...reply, name, moves: reply.steps.length };
  });
  const own = { ...run, name: translate("workshop.bot.yours"), steps, moves: run.moves.length };
  showDialog(
    <Dialog large title={translate("workshop.bot.beside")}>
      <Race maze={maze} racers={[own, ...explorers]} />
    </Dialog>,
  );
}

function Printed({ text }: { text: string }): JSX.Element {
  const t = useText();
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => element.current?.scrollTo(0, element.current.scrollHeight), [text]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must scroll by keyboard
    <section ref={element} class="printed" tabIndex={0} aria-label={t("workshop.bot.printed")}>
      <pre>{text}</pre>
    </section>
  );
}

/** The replay of one run. It opens on its end, which tells most. */
export function Watch({ recorded, say, point }: { recorded: Recorded } & ReplayTools): JSX.Element {
  const t = useText();
  const { maze, run, film } = recorded;
  const { hasWalls, pace } = useStore(choices);
  const total = recorded.steps.length;
  const stops = useMemo(() => stopsOf(recorded.steps, pace), [pace]);
  const [made, setMade] = useState(total);
  const steps = recorded.steps.slice(0, made);
  const isEnd = made === total;
  const isFaulty = isEnd && run.line !== undefined;
  const line = (isFaulty ? run.line : film?.lines[made - 1]) ?? 0;
  useLayoutEffect(() => point(line, isFaulty), [line, isFaulty]);
  useLayoutEffect(() => () => point(0, false), []);

  // What comes after a move and before the next shows with the first.
  const notes = new Map<string, string>();
  for (const [, x, y, text] of film?.notes.filter(([before]) => before <= made) ?? []) {
    notes.set(String([x, y]), text);
  }
  const prints = film?.prints.filter(([before]) => before <= made).map(([, text]) => text) ?? [];
  return (
    <>
      <div class="scene">
        <div class="board">
          <Track {...{ maze, steps, hasWalls, notes }} />
        </div>
        <div class="beside">
          <p>
            <strong>{t("workshop.bot.tally", { hits: hitsIn(steps), moves: made })}</strong>
            <br />
            {t("workshop.bot.par", { par: maze.par })}
          </p>
          <Switch
            label={t("workshop.bot.walls")}
            checked={hasWalls}
            onChange={(checked) => choices.set({ pace, hasWalls: checked })}
          />
          <div class="fields">
            <PaceField pace={pace} onChange={(value) => choices.set({ hasWalls, pace: value })} />
          </div>
          <div class="row small">
            <Button onClick={() => showExplorers(recorded)}>{t("workshop.bot.beside")}</Button>
          </div>
          {film && film.prints.length > 0 && <Printed text={prints.join("")} />}
        </div>
      </div>
      <div class="told" role="status">
        {isEnd && (
          <p class={run.finished ? "bot-won" : "problem"}>
            {say(run.error ?? t("workshop.bot.won", { hits: run.hits, par: maze.par }))}{" "}
            {total < run.moves.length && t("workshop.bot.cut", { count: total })}
          </p>
        )}
      </div>
      <Stepper
        step={stops.filter((stop) => stop <= made).length - 1}
        count={stops.length - 1}
        everyMs={delayFor(stops.length)}
        onStep={(step) => setMade(stops[step] ?? 0)}
      />
    </>
  );
}
