// Whose work this is. Pupils share computers, so all code and progress belong to a pupil, who is
// known by an id. A name is only how people recognise them: it may be missing, or borne by two.

import {
  announce,
  clearings,
  type Fields,
  names,
  newId,
  onWrittenElsewhere,
  read,
  readForTab,
  remove,
  write,
  writeForTab,
} from "../../shared/storage/local";
import { Store } from "../../shared/ui/store";
import { classPage } from "./contents";

export interface Pupil {
  id: string;
  /** Empty until they give one. */
  name: string;
  /** The name of the second pupil of a pair. It is only shown while this one works. */
  partner?: string;
  /** The exercises that the partner had no part in. */
  solo?: string[];
}

/** The `solo` of a stored pupil or of a file; null if it is no list of exercises. */
export function interpretSolo(value: unknown): string[] | undefined | null {
  const isList = Array.isArray(value) && value.every((id) => typeof id === "string");
  return value === undefined || isList ? value : null;
}

export const LONGEST_NAME = 80;
/** Releases 1.0 and 1.1 knew no pupils. What they stored is this one's, and stays under its keys. */
const EARLIER = "earlier";
const LEAVING = "leaving";
const TAB_NOTE = "pupil";

/** The start of the keeper's kind for each exercise's code. */
export function codeKind(id: string): string {
  return id === EARLIER ? "workshop." : `code.${id}.`;
}

export function progressEntry(id: string): string {
  return id === EARLIER ? "course" : `course.${id}`;
}

function ownerOf(entry: string): string | undefined {
  const isEarlier = /^(course$|(kept\.)?workshop\.)/.test(entry);
  const owned = /^(?:pupil|filed|course|report|kept\.code|kept\.beside)\.(\w+)/;
  return isEarlier ? EARLIER : entry.match(owned)?.[1];
}

export function hasWork({ id }: Pupil): boolean {
  return names().some((entry) => ownerOf(entry) === id && !/^(pupil|filed)\./.test(entry));
}

/** The pupil as they are stored now. */
export function pupilOf(id: string): Pupil {
  const interpret = ({ name, partner, solo }: Fields): Pupil | null =>
    typeof name === "string"
      ? {
          id,
          name,
          partner: typeof partner === "string" ? partner : undefined,
          solo: interpretSolo(solo) ?? undefined,
        }
      : null;
  return read(`pupil.${id}`, interpret) ?? { id, name: "" };
}

/** All who have left work or a name in this browser. */
export function pupils(): Pupil[] {
  return [...new Set(names().flatMap((entry) => ownerOf(entry) ?? []))].map(pupilOf);
}

export function newPupil(name = ""): Pupil {
  return { id: newId(), name };
}

/** A name as it is kept: on one line, with single spaces. */
export function tidyName(typed: string): string {
  return typed
    .normalize()
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim()
    .slice(0, LONGEST_NAME);
}

/** Equal but for case and accents. */
export function isSameName(a: string, b: string): boolean {
  return a !== "" && a.localeCompare(b, "en", { sensitivity: "base" }) === 0;
}

/** Who works in a browser that holds nothing. A test starts by asking the name. */
function firstComer(): Pupil | null {
  return classPage?.graded ? null : newPupil();
}

/** A reload goes on with its pupil. Any other visit is asked, unless there is nobody to mistake. */
function atArrival(): Pupil | null {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const before = visit?.type === "reload" ? readForTab(TAB_NOTE) : null;
  const known = pupils();
  return known.length === 0 ? firstComer() : (known.find(({ id }) => id === before) ?? null);
}

/** Who works in this tab; null while the page asks. */
export const working = new Store<Pupil | null>(atArrival());

/** From now on this tab shows the pupil's work, and keeps their name if they have one. */
export function workAs(pupil: Pupil): void {
  if (pupil.name) {
    write(`pupil.${pupil.id}`, { name: pupil.name, partner: pupil.partner, solo: pupil.solo });
  }
  working.set(pupil);
}

/** The id of each pupil who is deleted, in any tab, for whatever must then forget what is theirs. */
export const removals = new Store("");

function release(id: unknown): void {
  removals.set(String(id));
  if (working.value?.id === id) {
    working.set(pupils().length === 0 ? firstComer() : null);
  }
}

/** Deletes one pupil's name and work, from every tab. The others' stay. */
export function removePupil({ id }: Pupil): void {
  for (const entry of names().filter((entry) => ownerOf(entry) === id)) {
    remove(entry);
  }
  announce(LEAVING, { id });
  release(id);
}

const noteForReload = (): void => writeForTab(TAB_NOTE, working.value?.id ?? null);
noteForReload();
working.subscribe(noteForReload);
clearings.subscribe(() => working.set(firstComer()));
onWrittenElsewhere(LEAVING, (_, { id }) => release(id));
onWrittenElsewhere("pupil.", (entry) => {
  const id = working.value?.id;
  if (id && entry === `pupil.${id}`) {
    working.set(pupilOf(id));
  }
});
