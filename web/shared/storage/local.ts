// The browser's storage, made safe: what cannot be written is kept in memory, and what cannot be
// read is set aside. docs/page.md describes the format, which later releases must still read.

import { dismiss, notify } from "../ui/notices";
import { Store } from "../ui/store";

const PREFIX = "marelle.";
const ASIDE = "aside.";
const VERSION = 1;

/** What the browser refused to store, by name. */
const unsaved = new Map<string, string>();

/** True while something is only in memory. */
export const cannotSave = new Store(false);

function reportUnsaved(): void {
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
  return unsaved.get(name) ?? attempt((storage) => storage.getItem(PREFIX + name)) ?? null;
}

function writeText(name: string, text: string): void {
  const written = attempt((storage) => {
    storage.setItem(PREFIX + name, text);
    return true;
  });
  if (written) {
    unsaved.delete(name);
  } else {
    unsaved.set(name, text);
  }
  reportUnsaved();
}

function remove(name: string): void {
  unsaved.delete(name);
  attempt((storage) => storage.removeItem(PREFIX + name));
}

function names(): string[] {
  const keys = attempt((storage) => Object.keys(storage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX));
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
}

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function parse(text: string): Fields {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : {};
  } catch {
    return {};
  }
}

/** Moves an entry out of the way, where it can still be downloaded, and says so. */
export function setAside(name: string, why: "damaged" | "newer"): void {
  const text = readText(name);
  if (text !== null) {
    remove(name);
    writeText(`${ASIDE}${Date.now()}.${name}`, text);
    notify({ key: why === "newer" ? "page.storage.newer" : "page.storage.damaged", kind: "loss" });
  }
}

/** The entry as `interpret` understands it. One that it answers with null is set aside. */
export function read<T>(name: string, interpret: (fields: Fields) => T | null): T | null {
  const text = readText(name);
  if (text === null) {
    return null;
  }
  const fields = parse(text);
  const value = fields.version === VERSION ? interpret(fields) : null;
  if (value === null) {
    setAside(name, Number(fields.version) > VERSION ? "newer" : "damaged");
  }
  return value;
}

export function write(name: string, fields: object): void {
  writeText(name, JSON.stringify({ version: VERSION, ...fields }));
}

/** Calls `listener` when another tab writes this entry. */
export function onWrittenElsewhere(name: string, listener: () => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === PREFIX + name && newValue !== null) {
      listener();
    }
  });
}

/** What was set aside. A game is given as its save, which `marelle open` may be able to read. */
export function entriesSetAside(): { name: string; text: string }[] {
  return names()
    .filter((name) => name.startsWith(ASIDE))
    .sort()
    .map((name) => {
      const text = readText(name) ?? "";
      const { save } = parse(text);
      return { name, text: typeof save === "string" ? save : text };
    });
}

/** Counts the calls of `clearAll`, for whatever must then forget what it holds. */
export const clearings = new Store(0);

/** Removes everything that Marelle stored in this browser. */
export function clearAll(): void {
  clearings.set(clearings.value + 1);
  names().forEach(remove);
  reportUnsaved();
}
