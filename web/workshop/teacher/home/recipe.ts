// What a teacher sets for a class, and its file. It holds answers, so the browser never stores it.

import { refusal } from "../../../shared/engine/catalogue";
import { clearings, isFields, parseFields } from "../../../shared/storage/local";
import { askBeforeClosing } from "../../../shared/ui/closing";
import { Store } from "../../../shared/ui/store";
import {
  addOwn,
  interpretOwn,
  isId,
  type Own,
  ownOf,
  type Task,
  taskNamed,
  taskOfOwn,
} from "../../course/exercises";
import type { Picked } from "../../files/picked";
import { classMarkedWith } from "../classes";
import { applyScale, interpretScale, type SavedScale, scaledGroupOf, scaleOf } from "./scales";

const FORMAT = "marelle-recipe";
const VERSION = 1;
const LARGEST_FILE = 64 << 20;
export const RECIPE_ENDING = ".marelle-recipe";

export interface Recipe {
  title: string;
  words: string;
  graded: boolean;
  /** The id of each task, in the teacher's order. */
  chosen: string[];
}

const BLANK: Recipe = { title: "", words: "", graded: false, chosen: [] };

export const recipe = new Store(BLANK);
/** True while the recipe holds something that no file does. */
export const isUnsaved = new Store(false);

export function changeRecipe(change: Partial<Recipe>): void {
  recipe.set({ ...recipe.value, ...change });
  isUnsaved.set(recipe.value.chosen.length > 0);
}

/** Adds an exercise at the end, or takes it out. */
export function choose(id: string, isChosen: boolean): void {
  const { chosen } = recipe.value;
  if (chosen.includes(id) !== isChosen) {
    changeRecipe({ chosen: isChosen ? [...chosen, id] : chosen.filter((other) => other !== id) });
  }
}

export function chosenTasks(): Task[] {
  return recipe.value.chosen.flatMap((id) => taskNamed(id) ?? []);
}

export function writeRecipe(): string {
  const { title, words, graded } = recipe.value;
  const exercises = chosenTasks().map((task) => ({
    id: task.workId,
    own: ownOf(task.id),
    scale: scaleOf(scaledGroupOf(task)),
  }));
  return JSON.stringify({ format: FORMAT, version: VERSION, title, words, graded, exercises });
}

interface Item {
  id: string;
  own: Own | null;
  scale: SavedScale;
}

export type RecipeFile = Omit<Recipe, "chosen"> & { items: Item[] };

function interpretItem(value: unknown): Item | null {
  const fields = isFields(value) ? value : {};
  const own = isFields(fields.own) ? interpretOwn(fields.own) : null;
  const scale = interpretScale(fields.scale);
  const isWhole = own !== null || fields.own === undefined;
  return isWhole && scale && isId(fields.id) ? { id: fields.id, own, scale } : null;
}

export function isRecipe({ name }: File): boolean {
  return name.toLowerCase().includes(RECIPE_ENDING);
}

/** The one recipe that was picked itself, and not in a folder, where a pupil might have put it. */
export function recipeAmong(picked: Picked[]): File | undefined {
  const found = picked.filter(({ path, file }) => file && isRecipe(file) && !path.includes("/"));
  return found.length === 1 ? found[0]?.file : undefined;
}

/** Changes nothing, and throws a `Refusal` unless the file and each of its exercises can be opened. */
export async function readRecipe(file: File): Promise<RecipeFile> {
  const text = file.size <= LARGEST_FILE ? await file.text().catch(() => "") : "";
  const { format, version, title, words, graded, exercises } = parseFields(text);
  if (format === FORMAT && Number(version) > VERSION) {
    throw refusal("workshop.recipe.newer");
  }
  const items = Array.isArray(exercises) ? exercises.map(interpretItem) : [null];
  const hasTexts = typeof title === "string" && typeof words === "string";
  const isOurs = format === FORMAT && version === VERSION && typeof graded === "boolean";
  if (!isOurs || !hasTexts || !items.every((item) => item !== null)) {
    throw refusal("workshop.recipe.damaged");
  }
  for (const { id, own } of items) {
    if (!(own ? taskOfOwn(own) : taskNamed(id))) {
      throw refusal("workshop.unknown", { name: id });
    }
  }
  return { title, words, graded, items };
}

/**
 * Takes the place of the recipe that was open. A class that is being marked keeps its exercise and
 * its scale, or its marks would move unasked; the titles of those that differ from the recipe's are returned.
 */
export function openRecipe({ items, ...heading }: RecipeFile): string[] {
  const kept: string[] = [];
  const chosen = items.map(({ id, own, scale }) => {
    const open = taskNamed(own ? taskOfOwn(own).id : id);
    const groups = open ? [classMarkedWith(open), scaledGroupOf(open)] : [];
    if (open && groups.some(({ view }) => view.rows.length > 0)) {
      const isSame =
        (!own || taskOfOwn(own).exercise === open.exercise) &&
        JSON.stringify(scaleOf(scaledGroupOf(open))) === JSON.stringify(scale);
      kept.push(...(isSame ? [] : [open.title]));
      return open.id;
    }
    const task = own ? taskNamed(addOwn({ name: own.name, entries: own.entries })) : open;
    if (task) {
      applyScale(classMarkedWith(task), scale);
    }
    return task?.id ?? id;
  });
  recipe.set({ ...heading, chosen: [...new Set(chosen)] });
  isUnsaved.set(false);
  return kept;
}

clearings.subscribe(() => changeRecipe(BLANK));

askBeforeClosing(() => isUnsaved.value);
