// The one way to keep what a user makes. Each thing is an entry of its own, and no entry is ever
// written twice: a change writes a new one, then removes the one that it was made from. So two tabs
// that change a thing at the same moment end with a version each, and need no lock.

import { Refusal } from "../engine/protocol";
import { Store } from "../ui/store";
import {
  clearings,
  type Fields,
  isFields,
  names,
  newId,
  onWrittenElsewhere,
  read,
  readForTab,
  remove,
  retire,
  setAside,
  write,
  writeAside,
  writeForTab,
} from "./local";

export interface Kept<T> {
  name: string;
  /** When it was last changed or opened, in milliseconds since 1970. */
  at: number;
  data: T;
}

export interface Held<T> extends Kept<T> {
  /** This tab changed it, this tab turned to it from another thing, or another tab changed it. */
  cause: "change" | "switch" | "elsewhere";
}

/** For each entry of an earlier release, the things in it, the oldest first; null if damaged. */
export type Former = Record<string, (fields: Fields) => unknown[] | null>;

type Interpret<T> = (fields: Fields) => T | null;

function entryOf<T>(name: string, { at, data }: Fields, interpret: Interpret<T>): Kept<T> | null {
  const thing = isFields(data) && interpret(data);
  return thing && typeof at === "number" ? { name, at, data: thing } : null;
}

/** Every thing of a kind, the latest first. Unlike a new `Keeper`, it ties this tab to none of them. */
export function keptOf<T>(kind: string, interpret: Interpret<T>): Kept<T>[] {
  const prefix = `kept.${kind}.`;
  return names()
    .filter((name) => name.startsWith(prefix) && !name.includes(".", prefix.length))
    .flatMap((name) => read(name, (fields) => entryOf(name, fields, interpret)) ?? [])
    .sort((a, b) => b.at - a.at);
}

/** Keeps the things of one kind, and holds the one that this tab works on. */
export class Keeper<T extends object> {
  /** After a reload, what this tab held; in a new tab, the latest thing. */
  readonly held = new Store<Held<T> | null>(null);
  private readonly prefix: string;

  /** `interpret` gives null for fields that are no such thing, which are then set aside. */
  constructor(
    private readonly kind: string,
    private readonly interpret: Interpret<T>,
    former: Former = {},
  ) {
    this.prefix = `kept.${kind}.`;
    const before = readForTab(this.prefix);
    for (const [name, split] of Object.entries(former)) {
      this.migrate(name, read(name, split));
    }
    const all = this.all();
    this.hold(all.find(({ name }) => name === before) ?? all[0] ?? null, "switch");
    onWrittenElsewhere(this.prefix, (name, fields) => {
      const kept = fields.from === this.held.value?.name && entryOf(name, fields, interpret);
      if (kept) {
        this.hold(kept, "elsewhere");
      }
    });
    clearings.subscribe(() => this.forget(this.held.value));
  }

  /** Every thing of this kind, the latest first. */
  all(): Kept<T>[] {
    return keptOf(this.kind, this.interpret);
  }

  /** The held thing becomes `data`. If none is held, it is a new one. */
  change(data: T): void {
    const held = this.held.value;
    if (!held) {
      this.hold(this.store(data, undefined, this.nextTime()), "change");
    } else if (!isSame(data, held.data)) {
      this.hold(this.store(data, held, Math.max(Date.now(), held.at)), "change");
    }
  }

  /** Holds a new thing, or the kept one that is just the same. The one that was held stays kept. */
  begin(data: T): void {
    const [twin, ...copies] = this.all().filter((kept) => isSame(kept.data, data));
    this.hold(this.store(data, twin, this.nextTime()), "switch");
    for (const { name } of copies) {
      remove(name);
    }
  }

  /** Adds a thing that dates from `at`, unless it is kept already. False if it is only in memory. */
  add(data: T, at: number): boolean {
    const isKnown = this.all().some((kept) => isSame(kept.data, data));
    const saved = isKnown || this.store(data, undefined, at).saved;
    this.hold(this.all()[0] ?? null, "switch");
    return saved;
  }

  /** Removes a thing for good. */
  forget(kept: Kept<T> | null): void {
    if (kept) {
      remove(kept.name);
      this.release(kept);
    }
  }

  /** What `open` makes of a thing. If the engine refuses it, it is set aside and this gives null. */
  open<R>(kept: Kept<T>, open: (data: T) => R): R | null {
    try {
      return open(kept.data);
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error;
      }
      setAside(kept.name, error.failure.key.endsWith(".newer") ? "newer" : "damaged");
      this.release(kept);
      return null;
    }
  }

  private release({ name }: Kept<T>): void {
    if (name === this.held.value?.name) {
      this.hold(null, "switch");
    }
  }

  private hold(kept: Kept<T> | null, cause: Held<T>["cause"]): void {
    writeForTab(this.prefix, kept?.name ?? null);
    this.held.set(kept && { ...kept, cause });
  }

  /** Later than every thing, even if the computer's clock was put back. */
  private nextTime(): number {
    return Math.max(Date.now(), (this.all()[0]?.at ?? 0) + 1);
  }

  private store(data: T, from: Kept<T> | undefined, at: number): Kept<T> & { saved: boolean } {
    const name = this.prefix + newId();
    const saved = write(name, { at, from: from?.name, data });
    if (from) {
      retire(from.name, saved);
    }
    return { name, at, data, saved };
  }

  private migrate(name: string, things: unknown[] | null): void {
    const saved = things?.map((thing, index) => {
      const data = isFields(thing) && this.interpret(thing);
      return data
        ? this.add(data, this.nextTime())
        : writeAside(`${name}.${index}`, JSON.stringify(thing ?? null), "damaged");
    });
    if (saved) {
      retire(name, saved.every(Boolean));
    }
  }
}

/** Equal as JSON, in whatever order the keys come. */
function isSame(a: object, b: object): boolean {
  const sorted = (_: string, value: unknown): unknown =>
    isFields(value)
      ? Object.fromEntries(Object.entries(value).sort(([x], [y]) => (x < y ? -1 : 1)))
      : value;
  return JSON.stringify(a, sorted) === JSON.stringify(b, sorted);
}
