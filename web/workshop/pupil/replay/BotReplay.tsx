// The board of an exercise whose program plays a game.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { STAGES } from "../../../games/workshop";
import { useText } from "../../../shared/engine/catalogue";
import type { Bots, ReplayTools } from "../../../shared/replay/bots";
import type { Stage } from "../../../shared/replay/stage";
import { Button } from "../../../shared/ui/Button";
import { showDialog } from "../../../shared/ui/Dialog";
import { Problem } from "../../../shared/ui/fields";
import type { Task } from "../../course/exercises";
import { Sentence } from "../../Markdown";
import { useStoppable } from "../../python/useStoppable";
import type { Code } from "../useCode";
import { GridDialog } from "./GridDialog";

interface Played {
  show(tools: ReplayTools): JSX.Element;
  /** The code that it is about. */
  stamp: string;
}

export interface BotState {
  game: string;
  /** With the options of the exercise's own puzzles. */
  stage: Stage;
  bots: Bots;
  puzzle: string;
  running: boolean;
  failure: string;
  done?: Played;
  /** Runs the bot on that puzzle, which becomes the current one. */
  play(puzzle?: string): void;
  playNext(): void;
  stop(): void;
}

/** Null unless the exercise's program plays a game. */
export function useBot(task: Task, code: Code): BotState | null {
  const game = task.trial?.game ?? "";
  const stage = STAGES[game];
  const own = useMemo(() => stage?.bots?.puzzles(task.trial?.settings ?? ""), []);
  const [chosen, choose] = useState<string>();
  const job = useStoppable<Played>();
  if (!stage?.bots || !own) {
    return null;
  }
  const { bots } = stage;
  const { codes, options } = own;
  const puzzle = chosen ?? codes[Math.floor(codes.length / 2)] ?? "";
  const play = (where = puzzle): void => {
    const { files, main } = code.project();
    const paths = new Set([main, ...Object.keys(files).filter((path) => path.endsWith(".py"))]);
    const sources = [...paths].map((path) => ({ path, text: files[path] ?? "" }));
    choose(where);
    job.start(async (run) => ({ show: await bots.play(where, sources, run), stamp: code.stamp }));
  };
  return {
    ...job,
    ...{ game, stage: { ...stage, options }, bots, puzzle, play },
    playNext: () => play(codes[(codes.indexOf(puzzle) + 1) % codes.length]),
  };
}

export function BotReplay({ bot, code }: { bot: BotState; code: Code }): JSX.Element {
  const t = useText();
  const { game, stage, done } = bot;
  const isStale = done?.stamp !== code.stamp;
  const tools: ReplayTools = {
    say: (text) => <Sentence text={text} />,
    point(line, isFaulty) {
      const file = code.own[0]?.path ?? "";
      code.point(line > 0 && !isStale ? { file, line } : null, isFaulty ? "faulty" : "current");
    },
  };
  return (
    <div class="replay">
      <div class="row small">
        <Button kind="primary" icon="play" onClick={() => bot.play()}>
          {t("workshop.bot.run")}
        </Button>
        <Button onClick={bot.playNext}>{t("workshop.bot.next")}</Button>
        <Button onClick={() => showDialog(<GridDialog {...{ game, stage }} onPick={bot.play} />)}>
          {t("page.choose")}
        </Button>
      </div>
      <Problem text={bot.failure} />
      <Problem mild text={done && isStale ? t("workshop.replay.stale") : ""} />
      {done?.show(tools) ?? (
        <div class="scene">
          <div class="board">{bot.bots.still(bot.puzzle)}</div>
          <p class="beside note" role="status">
            {t(bot.running ? "workshop.bot.running" : "workshop.bot.about")}
          </p>
        </div>
      )}
    </div>
  );
}
