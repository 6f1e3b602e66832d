// The engine's sentences and the sizes that it offers, fetched once before anything is drawn.

import { settings } from "../storage/settings";
import { notify } from "../ui/notices";
import { useStore } from "../ui/store";
import AREAS from "./areas.json";
import { ask, Cancelled } from "./client";
import { type Level, Refusal, type Reply } from "./protocol";
import type { SentenceKey } from "./sentences";

export const LEVEL_NAMES: Record<Level, SentenceKey> = {
  easy: "level.easy",
  medium: "level.medium",
  hard: "level.hard",
  expert: "level.expert",
  beyond: "level.beyond",
};

export let catalogue: Reply<"catalogue">;

/** A page is only given the sentences whose key starts with one of its areas. */
export function loadCatalogue(page: keyof typeof AREAS): void {
  catalogue = ask("catalogue", { areas: AREAS[page] });
}

export type Translate = (key: SentenceKey, values?: Record<string, string | number>) => string;

/** The sentence in the page's language, with its `{name}` and `{count|one|many}` marks filled. */
export const translate: Translate = (key, values = {}) => {
  const { language } = settings.value;
  const sentence = catalogue.messages[language][key] ?? key;
  return sentence.replace(/\{([^}]*)\}/g, (_, mark: string) => {
    const [name = "", one, many = ""] = mark.split("|");
    const value = String(values[name]);
    if (one === undefined) {
      return value;
    }
    return value === "1" || value === "-1" || (value === "0" && language === "fr") ? one : many;
  });
};

/** `translate`, for a component that must be drawn again when the language changes. */
export function useText(): Translate {
  useStore(settings);
  return translate;
}

/** The options of a field: each value in `table`, under its sentence. */
export function optionsOf<Value extends string>(
  table: Record<Value, SentenceKey>,
): { value: Value; text: string }[] {
  return (Object.keys(table) as Value[]).map((value) => ({ value, text: translate(table[value]) }));
}

/** The page's own refusal, which is told like the engine's. */
export function refusal(key: SentenceKey, values?: Record<string, string | number>): Refusal {
  return new Refusal({ text: translate(key, values), key, line: 0, column: 0 });
}

/** What to tell the user about a request that was rejected; empty if they cancelled it. */
export function explain(error: unknown): string {
  if (error instanceof Cancelled) {
    return "";
  }
  if (error instanceof Refusal) {
    return error.message;
  }
  return translate("page.unexpected", { cause: String(error) });
}

/** Does `work`, and gives `tell` the reason if it fails. Without a form to do so, a notice tells. */
export async function reporting(
  work: () => unknown,
  tell = (text: string): void => notify({ text, kind: "problem" }),
): Promise<void> {
  try {
    await work();
  } catch (error) {
    tell(explain(error));
  }
}
