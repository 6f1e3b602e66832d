// A pupil's PDF reports, one for an exercise. A note in `localStorage` says that there is one, and
// the PDF lies apart, so a browser that loses it is found out.

import { base64Of } from "../../shared/engine/base64";
import { refusal } from "../../shared/engine/catalogue";
import { embedded } from "../../shared/engine/thread";
import { clearings, type Fields, names, read, remove, write } from "../../shared/storage/local";
import { notify } from "../../shared/ui/notices";
import { digestOf } from "../files/digest";
import { readBulky, removeBulky, writeBulky } from "./bulky";
import { type Pupil, removals } from "./pupils";

/** `id` is the exercise's, and `name` that of the PDF when it was chosen. */
export interface Report {
  id: string;
  name: string;
  base64: string;
}

export interface ReportNote {
  id: string;
  name: string;
  digest: string;
  bytes: number;
}

/** For all of one pupil's reports, since their file must still go through a school's platform. */
const MOST_MEGABYTES = 10;

/** The PDFs that the browser has not stored, or not yet. */
const inMemory = new Map<string, string>();

/** Clearing the page of a test must leave the PDFs of the other pages. */
const SCOPE = embedded("scope");

/** The final dot keeps the place of one exercise from being the start of another's. */
function placeOf(pupil: Pupil, id: string): string {
  return `${SCOPE}${pupil.id}.${id}.`;
}

function forgetPdfs(start: string): void {
  for (const place of [...inMemory.keys()].filter((place) => place.startsWith(start))) {
    inMemory.delete(place);
  }
  removeBulky(start);
}

export function noteOf({ id, name, base64 }: Report): ReportNote {
  return { id, name, digest: digestOf(base64), bytes: Math.floor((base64.length * 3) / 4) };
}

export function reportNote(pupil: Pupil, id: string): ReportNote | null {
  const interpret = ({ name, digest, bytes }: Fields): ReportNote | null =>
    typeof name === "string" && typeof digest === "string" && typeof bytes === "number"
      ? { id, name, digest, bytes }
      : null;
  return read(`report.${pupil.id}.${id}`, interpret);
}

export function reportNotes(pupil: Pupil): ReportNote[] {
  const start = `report.${pupil.id}.`;
  return names()
    .filter((name) => name.startsWith(start))
    .flatMap((name) => reportNote(pupil, name.slice(start.length)) ?? []);
}

/** Null if the browser has lost the PDF. */
export async function reportOf(
  pupil: Pupil,
  { id, name, digest }: ReportNote,
): Promise<Report | null> {
  const place = placeOf(pupil, id);
  const base64 = [inMemory.get(place), await readBulky(place)].find(
    (text): text is string => typeof text === "string" && digestOf(text) === digest,
  );
  return base64 === undefined ? null : { id, name, base64 };
}

/** Makes it the report of its exercise at once, and says so later if it will not outlast the page. */
export async function keepReport(pupil: Pupil, report: Report): Promise<void> {
  const place = placeOf(pupil, report.id);
  const { id, ...note } = noteOf(report);
  inMemory.set(place, report.base64);
  write(`report.${pupil.id}.${id}`, note);
  if (!(await writeBulky(place, report.base64))) {
    notify({ key: "workshop.report.not_kept", kind: "loss" });
  } else if (inMemory.get(place) === report.base64) {
    inMemory.delete(place);
  }
}

/** Takes a file that the pupil chose as the report of exercise `id`, or throws a `Refusal`. */
export async function chooseReport(pupil: Pupil, id: string, file: File): Promise<void> {
  if (!(await file.slice(0, 1024).text()).includes("%PDF-")) {
    throw refusal("workshop.report.no_pdf", { file: file.name });
  }
  const others = reportNotes(pupil).filter((note) => note.id !== id);
  if (others.reduce((sum, { bytes }) => sum + bytes, file.size) > MOST_MEGABYTES << 20) {
    throw refusal("workshop.report.large", { file: file.name, megabytes: MOST_MEGABYTES });
  }
  const base64 = base64Of(new Uint8Array(await file.arrayBuffer()));
  await keepReport(pupil, { id, name: file.name, base64 });
}

export function removeReport(pupil: Pupil, id: string): void {
  remove(`report.${pupil.id}.${id}`);
  forgetPdfs(placeOf(pupil, id));
}

removals.subscribe((id) => forgetPdfs(`${SCOPE}${id}.`));
clearings.subscribe(() => forgetPdfs(SCOPE));
