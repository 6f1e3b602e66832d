// All of one pupil's work as a file, which says whose it is. docs/storage.md gives the format.

import { refusal, translate } from "../../shared/engine/catalogue";
import { type Fields, isFields } from "../../shared/storage/local";
import { takeEarlier } from "./answers";
import { interpretOwn, isId, latestCopies, type Own } from "./exercises";
import {
  besidePiece,
  codePiece,
  noteFiled,
  outdatedBy,
  type Piece,
  reportPiece,
  type Work,
  workOf,
} from "./filed";
import { advance, interpretProgress } from "./progress";
import {
  hasWork,
  interpretSolo,
  isSameName,
  newPupil,
  type Pupil,
  pupils,
  removePupil,
  tidyName,
  workAs,
  working,
} from "./pupils";
import { keepReport, noteOf, type Report, type ReportNote, reportOf } from "./reports";
import { BLANK, besideOf, codeOf, interpretBeside, interpretDraft, isBase64 } from "./work";

const FORMAT = "marelle-workshop";
const VERSION = 2;

export interface WorkFile extends Omit<Work, "reports"> {
  /** Null in a file of version 1. */
  pupil: Pupil | null;
  /** In milliseconds since 1970, or 0. */
  saved: number;
  /** Each with the time at which it was first opened, or 0. */
  exercises: { own: Own; at: number }[];
  reports: Report[];
}

/** The blank page has a key of its own, so that whatever marks the exercises never meets it. */
function codeFields({ code, beside }: Work): Fields {
  const isExercise = ({ id }: { id: string }): boolean => id !== BLANK;
  const blank = {
    code: code.filter(({ id }) => id === BLANK).map(({ draft }) => draft),
    beside: beside.filter(({ id }) => id === BLANK).map(({ files }) => ({ files }))[0],
  };
  return {
    code: code.filter(isExercise).map(({ id, draft }) => ({ id, ...draft })),
    beside: beside.filter(isExercise),
    blank_page: blank.code.length > 0 || blank.beside ? blank : undefined,
  };
}

/**
 * All of the pupil's work and the pupils' copies of teachers' exercises, which from now on count as
 * saved. Nothing is written while the browser has `lost` one of their reports.
 */
export async function writeWorkFile(
  pupil: Pupil,
  saved: Date,
): Promise<{ text: string } | { lost: ReportNote }> {
  const work = workOf(pupil);
  const reports: Report[] = [];
  for (const note of work.reports) {
    const report = await reportOf(pupil, note);
    if (!report) {
      return { lost: note };
    }
    reports.push(report);
  }
  const text = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    pupil: { id: pupil.id, name: pupil.name },
    partner: pupil.partner,
    solo: pupil.solo,
    saved: saved.toISOString(),
    ...codeFields(work),
    exercises: latestCopies().map(({ data, at }) => ({ ...data, at })),
    reached: work.reached,
    reports,
  });
  noteFiled(pupil, work, saved.getTime());
  return { text };
}

function whole<T>(value: unknown, interpret: (fields: Fields) => T | null): T {
  const thing = isFields(value) ? interpret(value) : null;
  if (thing === null) {
    throw refusal("workshop.work.damaged", {});
  }
  return thing;
}

function listOf<T>(value: unknown, interpret: (fields: Fields) => T | null): T[] {
  return (Array.isArray(value) ? value : [null]).map((item) => whole(item, interpret));
}

function parsed(bytes: ArrayBuffer): Fields {
  try {
    const value: unknown = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    return isFields(value) ? value : {};
  } catch {
    return {};
  }
}

function interpretPupil({ pupil, partner, solo: listed }: Fields): Pupil | null {
  const { id, name } = isFields(pupil) ? pupil : ({} as Fields);
  const second = partner ?? "";
  const solo = interpretSolo(listed);
  const isWhole = typeof id === "string" && /^\w{1,32}$/.test(id) && typeof name === "string";
  return isWhole && typeof second === "string" && solo !== null
    ? { id, name: tidyName(name), partner: tidyName(second) || undefined, solo }
    : null;
}

function interpretReport({ id, name, base64 }: Fields): Report | null {
  const shown =
    typeof name === "string" ? name : `${translate("workshop.hand_in.report_name")}.pdf`;
  return isId(id) && isBase64(base64) ? { id, name: shown, base64 } : null;
}

function interpretBlank({ code, beside }: Fields): Pick<Work, "code" | "beside"> {
  return {
    code: listOf(code, interpretDraft).map((draft) => ({ id: BLANK, draft })),
    beside: beside === undefined ? [] : [{ id: BLANK, ...whole(beside, interpretBeside) }],
  };
}

/** Changes nothing, and throws a `Refusal` unless the file is whole. */
export function readWorkFile(bytes: ArrayBuffer): WorkFile {
  const fields = parsed(bytes);
  const { format, version } = fields;
  if (format === FORMAT && Number(version) > VERSION) {
    throw refusal("workshop.work.newer", {});
  }
  if (format !== FORMAT || (version !== 1 && version !== VERSION)) {
    throw refusal("workshop.work.damaged", {});
  }
  const blank = whole(fields.blank_page ?? { code: [] }, interpretBlank);
  return {
    pupil: version === 1 ? null : whole(fields, interpretPupil),
    saved: Date.parse(String(fields.saved)) || 0,
    code: listOf(fields.code, (item) => {
      const draft = interpretDraft(item);
      return draft && isId(item.id) ? { id: item.id, draft } : null;
    }).concat(blank.code),
    beside: listOf(fields.beside ?? [], (item) => {
      const beside = interpretBeside(item);
      return beside && isId(item.id) ? { id: item.id, ...beside } : null;
    }).concat(blank.beside),
    exercises: listOf(fields.exercises, (item) => {
      const own = interpretOwn(item);
      return own && { own, at: typeof item.at === "number" ? Math.min(item.at, Date.now()) : 0 };
    }),
    reached: interpretProgress(fields) ?? {},
    reports: listOf(fields.reports ?? [], interpretReport),
  };
}

/**
 * Whose work a file is. With `rival`, somebody here who has work may be the same person, and only
 * the user can tell; `owner` is then who it is otherwise. A file with no pupil is called `name`.
 */
export function whoseIs({ pupil }: WorkFile, name: string): { owner: Pupil; rival?: Pupil } {
  if (!pupil) {
    const here = working.value ?? undefined;
    return here && !hasWork(here) ? { owner: here } : { owner: newPupil(name), rival: here };
  }
  const known = pupils().find(({ id }) => id === pupil.id);
  if (known && isSameName(known.name, pupil.name)) {
    return { owner: known };
  }
  const namesakes = pupils().filter(
    (other) => isSameName(other.name, pupil.name) && hasWork(other),
  );
  const namesake = namesakes.find(({ id }) => id === working.value?.id) ?? namesakes[0];
  return { owner: known ? newPupil(pupil.name) : pupil, rival: known ?? namesake };
}

/** What differs from a file that was opened, and may be in no other: the pupil must be told. */
export interface Clashes {
  /** The exercises whose code has gone to *Recent*. */
  displaced: string[];
  /** The reports and data that stay in place of the file's, since nothing else would keep them. */
  stayed: string[];
}

type IsOutdated = (piece: Piece) => boolean;

function takeCode(owner: Pupil, file: WorkFile, here: Work, isOutdated: IsOutdated): string[] {
  const inFile = new Set(file.code.map(({ id, draft }) => codePiece(id, draft).join()));
  const current = new Map(here.code.map(({ id, draft }) => [id, codePiece(id, draft)]));
  for (const { id, draft } of file.code) {
    codeOf(owner, id).begin(draft);
  }
  return [...current]
    .filter(([id]) => file.code.some((item) => item.id === id))
    .filter(([, piece]) => !inFile.has(piece.join()) && !isOutdated(piece))
    .map(([id]) => id);
}

function takeBeside(owner: Pupil, file: WorkFile, here: Work, isOutdated: IsOutdated): string[] {
  return file.beside.flatMap(({ id, files }) => {
    const own = here.beside.find((each) => each.id === id)?.files ?? {};
    const staying = Object.entries(own).filter(
      ([path, content]) =>
        Object.hasOwn(files, path) &&
        files[path] !== content &&
        !isOutdated(besidePiece(id, path, content)),
    );
    besideOf(owner, id).change({ files: { ...own, ...files, ...Object.fromEntries(staying) } });
    return staying.map(([path]) => path);
  });
}

function takeReports(owner: Pupil, file: WorkFile, here: Work, isOutdated: IsOutdated): string[] {
  return file.reports.flatMap((report) => {
    const own = here.reports.find(({ id }) => id === report.id);
    if (own && own.digest !== noteOf(report).digest && !isOutdated(reportPiece(own))) {
      return [own.name];
    }
    keepReport(owner, report);
    return [];
  });
}

/** Adds a file to the work of `to`, whose own versions stay in *Recent*, and turns to them. */
export function openWorkFile(file: WorkFile, to: Pupil): Clashes {
  const before = working.value;
  // A name and its partner's go together, and either may have been corrected on another computer.
  const owner = file.pupil?.name ? { ...file.pupil, id: to.id } : to;
  workAs(owner);
  // They typed their name here before opening their file, and need only one line in the list.
  if (before && before.id !== owner.id && isSameName(before.name, owner.name) && !hasWork(before)) {
    removePupil(before);
  }
  for (const [rank, { own, at }] of file.exercises.entries()) {
    takeEarlier(own, at || rank);
  }
  const here = workOf(owner);
  const isOutdated = outdatedBy(owner, file.saved);
  const displaced = takeCode(owner, file, here, isOutdated);
  const stayed = [takeBeside, takeReports].flatMap((take) => take(owner, file, here, isOutdated));
  advance(file.reached);
  noteFiled(owner, { ...file, reports: file.reports.map(noteOf) }, file.saved);
  return { displaced, stayed };
}
