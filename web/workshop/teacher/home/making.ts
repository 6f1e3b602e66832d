// The file of a class's page: this very page, with the parts that the engine gives.

import { explain, refusal } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { Refusal } from "../../../shared/engine/protocol";
import { type Task, whyRefused } from "../../course/exercises";
import { complete, forgetting } from "../../python/marking";
import { adaptations, foundOf, isUnsaved } from "../adapt/drafts";
import type { Recipe } from "./recipe";

/** The page before anything was drawn in it, so that nothing of the teacher's screen comes along. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

/** Only Python can tell that a teacher's file is faulty, and pupils must not get such a one. */
async function prepare({ id, exercise, title }: Task, signal: AbortSignal): Promise<void> {
  // Faulty edits have not taken effect, and the version before them is not the one that is meant.
  const edited = adaptations.value.get(id);
  const cause = edited && isUnsaved(edited) && whyRefused({ ...foundOf(edited), id });
  if (cause) {
    throw refusal("workshop.recipe.faulty", { title, cause });
  }
  try {
    const { number } = ask("begin_prepare", { exercise });
    await complete(number, signal).finally(forgetting(number));
  } catch (error) {
    const isFaulty = error instanceof Refusal;
    throw isFaulty ? refusal("workshop.recipe.faulty", { title, cause: explain(error) }) : error;
  }
}

export async function classPageOf(
  { title, words, graded }: Recipe,
  tasks: Task[],
  signal: AbortSignal,
): Promise<string> {
  for (const task of tasks.filter(({ built_in }) => !built_in)) {
    await prepare(task, signal);
  }
  const exercises = tasks.map(({ exercise }) => exercise);
  const { parts } = ask("class_page", { title, words, graded, exercises });
  const page = pristine.cloneNode(true) as HTMLElement;
  for (const { id, text } of parts) {
    page.querySelector(`#${id}`)?.replaceChildren(text);
  }
  return `<!doctype html>\n${page.outerHTML}\n`;
}
