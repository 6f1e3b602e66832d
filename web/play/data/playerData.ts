// All that a player keeps in this browser, as one file. Importing never loses anything.

import { refusal } from "../../shared/engine/catalogue";
import type { Keeper, Kept } from "../../shared/storage/kept";
import {
  type Fields,
  isFields,
  isOfGames,
  names,
  parseFields,
  read,
  write,
  writeAside,
} from "../../shared/storage/local";
import { adoptSettings } from "../../shared/storage/settings";
import { closeDialog } from "../../shared/ui/Dialog";
import { notify } from "../../shared/ui/notices";
import { desks, type Saved } from "../desk/desk";
import { mergeRecords } from "../desk/results";
import { mergeSeen } from "../desk/seen";
import { leadsTo } from "./progress";

const FORMAT = "marelle-data";
const VERSION = 1;
/** More than a browser stores. */
const LARGEST_BYTES = 32e6;

/** The entries that change in place. Each takes in another device's, or gives false if it cannot. */
const MERGERS = new Map<string, (fields: Fields) => boolean>([
  ["records", mergeRecords],
  ["seen", mergeSeen],
  ["settings", adoptSettings],
]);

/** True for the entries that are never written twice, so that one name is one thing everywhere. */
function isLasting(name: string): boolean {
  return /^(kept|daily)\./.test(name) && isOfGames(name);
}

function ownEntries(): [string, Fields][] {
  return names()
    .filter((name) => isLasting(name) || MERGERS.has(name))
    .sort()
    .flatMap((name) => read<[string, Fields][]>(name, (fields) => [[name, fields]]) ?? []);
}

/** The text of the file. */
export function exportData(): string {
  const entries = Object.fromEntries(ownEntries());
  return `${JSON.stringify({ format: FORMAT, version: VERSION, entries })}\n`;
}

/** A kept thing gets a new name each time it is opened, so it is also known by what it holds. */
function identityOf(name: string, { data }: Fields): string {
  return data === undefined ? name : name.replace(/[^.]*$/, "") + JSON.stringify(data);
}

interface OwnGame {
  keeper: Keeper<Saved>;
  kept: Kept<Saved>;
}

/** Adds an entry. Of two moments of one game, only the later is kept. `own` were here before. */
function addLasting(name: string, fields: Fields, own: OwnGame[]): void {
  if (own.some(({ kept }) => leadsTo(fields.data, kept.data)) || !write(name, fields)) {
    return;
  }
  for (const { keeper, kept } of own.filter(({ kept }) => leadsTo(kept.data, fields.data))) {
    keeper.forget(kept);
  }
}

function addEntries(entries: Fields): void {
  const known = new Set(
    ownEntries().flatMap(([name, fields]) => [name, fields.from, identityOf(name, fields)]),
  );
  const games = desks.flatMap(({ keeper }) => keeper.all().map((kept) => ({ keeper, kept })));
  for (const [name, fields] of Object.entries(entries)) {
    if (isFields(fields) && fields.version === VERSION && isLasting(name)) {
      if (!known.has(name) && !known.has(identityOf(name, fields))) {
        addLasting(name, fields, games);
      }
    } else if (!isFields(fields) || fields.version !== VERSION || !MERGERS.get(name)?.(fields)) {
      const isNewer = isFields(fields) && Number(fields.version) > VERSION;
      writeAside(name, JSON.stringify(fields), isNewer ? "newer" : "damaged");
    }
  }
}

function textOf(file: File): Promise<string> | string {
  return file.size > LARGEST_BYTES ? "" : file.text().catch(() => "");
}

/** Adds a file's data, or its text's, to this browser's. False, with nothing done, for any other. */
export async function importData(given: File | string): Promise<boolean> {
  const text = typeof given === "string" ? given : await textOf(given);
  if (!text.trimStart().startsWith("{") || !text.includes(`"${FORMAT}"`)) {
    return false;
  }
  const { format, version, entries } = parseFields(text);
  if (format !== FORMAT || version !== VERSION || !isFields(entries)) {
    throw refusal(Number(version) > VERSION ? "page.data.newer" : "page.data.damaged");
  }
  addEntries(entries);
  for (const { keeper } of desks.filter(({ keeper }) => !keeper.held.value)) {
    const [latest] = keeper.all();
    if (latest) {
      keeper.begin(latest.data);
    }
  }
  closeDialog();
  notify({ key: "page.data.imported", kind: "news" });
  return true;
}
