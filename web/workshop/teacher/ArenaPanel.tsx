import type { JSX } from "preact";
import { STAGES } from "../../games/workshop";
import type { Bot, Source } from "../../shared/replay/bots";
import type { Task } from "../course/exercises";
import { Sentence } from "../Markdown";
import { useStoppable } from "../python/useStoppable";
import type { Class } from "./classes";

/** A bot may import the files that its exercise handed out, without handing them back. */
function withHandout(bot: Bot, { files, file }: Task): Bot {
  const isLacking = ({ path }: Source): boolean =>
    path.endsWith(".py") && path !== file && !bot.sources.some((own) => own.path === path);
  return { ...bot, sources: [...bot.sources, ...files.filter(isLacking)] };
}

/** The bots of each class with their handout, for as long as the class gives the same list. */
const equipped = new WeakMap<Bot[], Bot[]>();

/** The game's arena, if the exercise's program plays one. */
export function ArenaPanel({ task, group }: { task: Task; group: Class }): JSX.Element | null {
  const Arena = STAGES[task.trial?.game ?? ""]?.bots?.Arena;
  if (!Arena || !task.trial) {
    return null;
  }
  const bots = equipped.get(group.bots) ?? group.bots.map((bot) => withHandout(bot, task));
  equipped.set(group.bots, bots);
  const isWaiting = group.view.rows.some(({ status }) => status === "waiting");
  const say = (text: string): JSX.Element => <Sentence text={text} />;
  const trial = task.trial.settings;
  return <Arena owner={group.identity} {...{ trial, bots, isWaiting, useStoppable, say }} />;
}
