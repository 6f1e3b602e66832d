// The engine's sentences and the sizes that it offers, fetched once before anything is drawn.

import { settings } from "../storage/settings";
import { notify } from "../ui/notices";
import { useStore } from "../ui/store";
import { ask, Cancelled } from "./client";
import { Refusal, type Reply } from "./protocol";

export let catalogue: Reply<"catalogue">;

/** `areas` names more families of sentences, beside the games' own. */
export function loadCatalogue(areas?: string[]): void {
  catalogue = ask("catalogue", { areas });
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

/** The page's own refusal, which is told like the engine's. */
export function refusal(key: string, values: Record<string, string | number>): Refusal {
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
