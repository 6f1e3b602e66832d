import type { Language } from "../engine/views";
import { Store } from "../ui/store";
import { type Fields, onWrittenElsewhere, read, write } from "./local";

const SWITCHES = {
  projector: false,
  letter_keys: true,
  line_counts: false,
  error_marks: false,
  chalk: false,
  taught_binero: false,
  taught_maze: false,
  taught_cheese: false,
};

export type Theme = "auto" | "light" | "dark";
export type Settings = typeof SWITCHES & { language: Language; theme: Theme };

function interpret(fields: Fields): Settings {
  const preferred = navigator.language.toLowerCase().startsWith("fr") ? "fr" : "en";
  const { language, theme } = fields;
  const switches = Object.entries(SWITCHES).map(([name, usual]) => [
    name,
    typeof fields[name] === "boolean" ? fields[name] : usual,
  ]);
  return {
    ...(Object.fromEntries(switches) as typeof SWITCHES),
    language: language === "fr" || language === "en" ? language : preferred,
    theme: theme === "light" || theme === "dark" ? theme : "auto",
  };
}

function stored(): Settings {
  return read("settings", interpret) ?? interpret({});
}

export const settings = new Store<Settings>(stored());

export function changeSettings(change: Partial<Settings>): void {
  settings.set({ ...settings.value, ...change });
  write("settings", settings.value);
}

export function reloadSettings(): void {
  settings.set(stored());
}

/** Keeps the document's language, theme and scale in step with the settings, from now on. */
export function applySettings(): void {
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    const { language, theme, projector } = settings.value;
    const root = document.documentElement;
    const system = darkSystem.matches ? "dark" : "light";
    root.lang = language;
    root.dataset.theme = theme === "auto" ? system : theme;
    root.classList.toggle("projector", projector);
  };
  apply();
  settings.subscribe(apply);
  darkSystem.addEventListener("change", apply);
  onWrittenElsewhere("settings", reloadSettings);
}
