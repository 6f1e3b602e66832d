// The browser's storage, made safe: what cannot be written is kept in memory, and what cannot be
// read is set aside. docs/storage.md describes the format, which later releases must still read.

import { embedded } from "../engine/thread";
import { dismiss, notify } from "../ui/notices";
import { Store } from "../ui/store";

/** The page of a test sees only what it stored itself. */
const PREFIX = `marelle.${embedded("scope")}`;
const ASIDE = "aside.";
const CLEARING = "clearing";
const VERSION = 1;

/** What the workshop of any release stores, even once it is set aside. */
const OF_WORKSHOP =
  /^(aside\.\d+\.)?(kept\.)?(pupil|course|code|beside|report|filed|copy|exercise|workshop|test)(\.|$)/;

/** What the browser refused to store, by name. */
const unsaved = new Map<string, string>();

/** An entry that has this in its name is never stored, and lasts as long as the page. */
export const PASSING_ID = newId();
const passing = new Map<string, string>();

/** True while something is only in memory. */
export const cannotSave = new Store(false);

/** Counts what is written or removed, in this tab or in another. */
export const changes = new Store(0);
addEventListener("storage", () => changes.set(changes.value + 1));

function reportChange(): void {
  changes.set(changes.value + 1);
  const failing = unsaved.size > 0;
  if (failing === cannotSave.value) {
    return;
  }
  cannotSave.set(failing);
  if (failing) {
    notify({ key: "page.storage.cannot_save", kind: "loss" });
  } else {
    dismiss(({ key }) => key === "page.storage.cannot_save");
  }
}

/** Runs `use` on the storage; undefined if it is blocked or full. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function readText(name: string): string | null {
  return (
    passing.get(name) ??
    unsaved.get(name) ??
    attempt((storage) => storage.getItem(PREFIX + name)) ??
    null
  );
}

function writeText(name: string, text: string): boolean {
  if (name.includes(PASSING_ID)) {
    passing.set(name, text);
    return true;
  }
  const written = attempt((storage) => {
    storage.setItem(PREFIX + name, text);
    return true;
  });
  if (written) {
    unsaved.delete(name);
  } else {
    unsaved.set(name, text);
  }
  reportChange();
  return written === true;
}

export function remove(name: string): void {
  passing.delete(name);
  unsaved.delete(name);
  attempt((storage) => storage.removeItem(PREFIX + name));
  reportChange();
}

/** Removes an entry that newer ones stand for, unless it is on disk and they may not be. */
export function retire(name: string, succeeded: boolean): void {
  if (succeeded || unsaved.has(name)) {
    remove(name);
  }
}

export function names(): string[] {
  const keys = attempt((storage) => Object.keys(storage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX));
  return [
    ...new Set([
      ...stored.map((key) => key.slice(PREFIX.length)),
      ...unsaved.keys(),
      ...passing.keys(),
    ]),
  ];
}

/** Letters and digits that nothing else is called, in any browser. */
export function newId(): string {
  return (crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n).toString(36);
}

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The JSON object in `text`; an empty one if there is none. */
export function parseFields(text: string): Fields {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : {};
  } catch {
    return {};
  }
}

/** Keeps a text that cannot be read where it can still be downloaded, and says so. */
export function writeAside(name: string, text: string, why: "damaged" | "newer"): boolean {
  notify({ key: why === "newer" ? "page.storage.newer" : "page.storage.damaged", kind: "loss" });
  return writeText(`${ASIDE}${Date.now()}.${name}`, text);
}

/** Moves an entry out of the way. */
export function setAside(name: string, why: "damaged" | "newer"): void {
  const text = readText(name);
  if (text !== null) {
    remove(name);
    writeAside(name, text, why);
  }
}

/** The entry as `interpret` understands it. One that it answers with null is set aside. */
export function read<T>(name: string, interpret: (fields: Fields) => T | null): T | null {
  const text = readText(name);
  if (text === null) {
    return null;
  }
  const fields = parseFields(text);
  const value = fields.version === VERSION ? interpret(fields) : null;
  if (value === null) {
    setAside(name, Number(fields.version) > VERSION ? "newer" : "damaged");
  }
  return value;
}

/** False if the browser refused it, so that it is only in memory. */
export function write(name: string, fields: object): boolean {
  return writeText(name, JSON.stringify({ version: VERSION, ...fields }));
}

/** Calls `listener` when another tab writes an entry whose name starts with `start`. */
export function onWrittenElsewhere(
  start: string,
  listener: (name: string, fields: Fields) => void,
): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX + start) && newValue !== null) {
      const fields = parseFields(newValue);
      if (fields.version === VERSION) {
        listener(key.slice(PREFIX.length), fields);
      }
    }
  });
}

/** Tells the other tabs, through `onWrittenElsewhere`, and leaves nothing stored. */
export function announce(name: string, fields: object): void {
  write(name, fields);
  remove(name);
}

/** A note that only this tab sees, and that outlives a reload. Null removes it. */
export function writeForTab(name: string, text: string | null): void {
  const key = PREFIX + name;
  attempt(() =>
    text === null ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, text),
  );
}

export function readForTab(name: string): string | null {
  return attempt(() => sessionStorage.getItem(PREFIX + name)) ?? null;
}

/** What was set aside. A game is given as its save, which `marelle open` may be able to read. */
export function entriesSetAside(): { name: string; text: string }[] {
  return names()
    .filter((name) => name.startsWith(ASIDE))
    .sort()
    .map((name) => {
      const text = readText(name) ?? "";
      const fields = parseFields(text);
      const { save } = isFields(fields.data) ? fields.data : fields;
      return { name, text: typeof save === "string" ? save : text };
    });
}

/** Counts the clearings that reach this tab, for whatever must then forget what it holds. */
export const clearings = new Store(0);

/** Chromium gives both pages one storage, but the games' page cannot show whose work is in it. */
export type Reach = "games" | "everything";

let isWorkshop = false;

/** From now on, this tab keeps what it holds when only the games are cleared. */
export function ignoreGamesClearing(): void {
  isWorkshop = true;
}

function forgetAll(): void {
  [...unsaved.keys()].forEach(remove);
  clearings.set(clearings.value + 1);
}

export function isOfGames(name: string): boolean {
  return !OF_WORKSHOP.test(name);
}

/** Removes what Marelle stored in this browser within `reach`, and what open tabs hold of it. */
export function clear(reach: Reach): void {
  names()
    .filter((name) => reach === "everything" || isOfGames(name))
    .forEach(remove);
  announce(CLEARING, { reach });
  forgetAll();
}

onWrittenElsewhere(CLEARING, (_, { reach }) => {
  if (reach !== "games" || !isWorkshop) {
    forgetAll();
  }
});
// A page that the Back button wakes up has heard nothing of what happened meanwhile.
addEventListener(
  "pageshow",
  ({ persisted }) => persisted && unsaved.size === 0 && location.reload(),
);
