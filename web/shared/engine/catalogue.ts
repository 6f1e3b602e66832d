// The engine's sentences and the sizes that it offers, fetched once before anything is drawn.

import { settings } from "../storage/settings";
import { useStore } from "../ui/store";
import { ask, Cancelled, Refusal, type Reply } from "./client";

export let catalogue: Reply<"catalogue">;

export async function loadCatalogue(): Promise<void> {
  catalogue = await ask("catalogue", {});
}

export type Translate = (key: string, values?: Record<string, string | number>) => string;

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
