// What can be dropped on the table: work files, a class list, Moodle's worksheet, a saved table, an exercise.

import { refusal, reporting, translate } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { go } from "../../../shared/ui/route";
import { Store } from "../../../shared/ui/store";
import { addOwn, holdsExercise, wholeExercises } from "../../course/exercises";
import { gather } from "../../files/gather";
import type { Picked } from "../../files/picked";
import { openRecipeFile } from "../home/opening";
import { recipeAmong } from "../home/recipe";
import { isSavedMarking, openMarking } from "../saving";
import { type Outcome, tableAmong, takeTable } from "../useDropped";
import { TERM_ADDRESS, term } from "./term";

/** What was dropped on another screen, until the table is there to say what came of it. */
export const passedOn = new Store<Picked[]>([]);

export function passToTable(picked: Picked[]): void {
  passedOn.set(picked);
  go(TERM_ADDRESS);
}

async function takeExercise(picked: Picked[]): Promise<void> {
  const found = await gather(picked, true);
  if (ask("load", found).is_pupils_copy) {
    throw refusal("class.pupils_copy");
  }
  addOwn(found);
  term.offer(wholeExercises.value);
}

async function takeWork(picked: Picked[]): Promise<Outcome> {
  const found = await gather(picked);
  const { count, notes, problems } = term.add(found);
  if (count === 0 && holdsExercise(found)) {
    await takeExercise(picked);
    return {};
  }
  const nothing = count === 0 ? [translate("term.nothing")] : [];
  return { notes, problem: [...nothing, ...problems].join(" ") };
}

export async function takeOnTable(picked: Picked[]): Promise<Outcome> {
  // A column takes its scale as it is made, so the recipe comes before the files that came with it.
  const recipe = recipeAmong(picked);
  if (recipe) {
    await openRecipeFile(recipe, () => passToTable(picked.filter(({ file }) => file !== recipe)));
    return {};
  }
  const file = picked.length === 1 && !picked[0]?.path.includes("/") ? picked[0]?.file : undefined;
  if (file && isSavedMarking(file)) {
    await openMarking(file);
    return {};
  }
  const table = await tableAmong(picked);
  const others = picked.filter((each) => !table || each.file !== table);
  const outcome = others.length > 0 ? await takeWork(others) : {};
  if (table) {
    await reporting(
      async () => {
        const { notes = [] } = await takeTable(term.roll, table);
        outcome.notes = [...notes, ...(outcome.notes ?? [])];
      },
      (problem) => {
        outcome.problem = [outcome.problem ?? [], problem].flat().join(" ");
      },
    );
  }
  return outcome;
}
