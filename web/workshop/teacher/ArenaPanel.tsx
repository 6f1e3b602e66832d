import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { STAGES } from "../../games/workshop";
import type { Bot, Source } from "../../shared/replay/bots";
import type { Task } from "../course/exercises";
import { Sentence } from "../Markdown";
import { useJob } from "../python/useJob";

/** A bot may import the files that its exercise handed out, without handing them back. */
function withHandout(bot: Bot, { files, file }: Task): Bot {
  const isLacking = ({ path }: Source): boolean =>
    path.endsWith(".py") && path !== file && !bot.sources.some((own) => own.path === path);
  return { ...bot, sources: [...bot.sources, ...files.filter(isLacking)] };
}

/** The game's arena, if the exercise's program plays one. */
export function ArenaPanel({ task, bots }: { task: Task; bots: Bot[] }): JSX.Element | null {
  const Arena = STAGES[task.trial?.game ?? ""]?.bots?.Arena;
  const equipped = useMemo(() => bots.map((bot) => withHandout(bot, task)), [bots]);
  if (!Arena || !task.trial) {
    return null;
  }
  const say = (text: string): JSX.Element => <Sentence text={text} />;
  return <Arena trial={task.trial.settings} bots={equipped} {...{ useJob, say }} />;
}
