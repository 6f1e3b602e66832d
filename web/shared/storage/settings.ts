import type { Language } from "../engine/protocol";
import { Store } from "../ui/store";
import { clearings, type Fields, onWrittenElsewhere, read, write } from "./local";

export type Theme = "auto" | "light" | "dark";
export const THEMES = {
  auto: "page.theme.auto",
  light: "page.theme.light",
  dark: "page.theme.dark",
} as const;

export interface Settings {
  language: Language;
  theme: Theme;
  projector: boolean;
  letter_keys: boolean;
  /** The games' own switches, which are on only if true. */
  [name: string]: unknown;
}

function interpret({ version: _, language, theme, ...switches }: Fields): Settings {
  const preferred = navigator.language.toLowerCase().startsWith("fr") ? "fr" : "en";
  return {
    ...switches,
    language: language === "fr" || language === "en" ? language : preferred,
    theme: theme === "light" || theme === "dark" ? theme : "auto",
    projector: switches.projector === true,
    letter_keys: switches.letter_keys !== false,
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

export function isOn(name: string): boolean {
  return settings.value[name] === true;
}

function reloadSettings(): void {
  settings.set(stored());
}

/** Takes those of another device's settings that were never chosen here, but for its projector. */
export function adoptSettings(theirs: Fields): boolean {
  write("settings", { ...theirs, projector: false, ...read("settings", (own) => own) });
  reloadSettings();
  return true;
}

/** True while a screen is made for the projector, whatever the settings say. */
export const projecting = new Store(false);

/** Keeps the document's language, theme and scale in step with the settings, from now on. */
export function applySettings(): void {
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    const { language, theme, projector } = settings.value;
    const root = document.documentElement;
    const system = darkSystem.matches ? "dark" : "light";
    root.lang = language;
    root.dataset.theme = theme === "auto" ? system : theme;
    root.classList.toggle("projector", projector || projecting.value);
  };
  apply();
  settings.subscribe(apply);
  projecting.subscribe(apply);
  darkSystem.addEventListener("change", apply);
  onWrittenElsewhere("settings", reloadSettings);
  clearings.subscribe(reloadSettings);
}
