// What a pupil's file holds: the one that they last saved or opened in this browser. It is noted
// piece by piece, so that the page can tell which work is in no file yet.

import { type Fields, isFields, read, write } from "../../shared/storage/local";
import { digestOf } from "../files/digest";
import { type Progress, progressOf } from "./progress";
import type { Pupil } from "./pupils";
import { type ReportNote, reportNotes } from "./reports";
import { allBeside, allCode, type Beside, BLANK, codeOf, type Draft } from "./work";

/** All of one pupil's work, but for the content of their PDFs. */
export interface Work {
  /** Each version, the oldest first. */
  code: { id: string; draft: Draft }[];
  beside: (Beside & { id: string })[];
  reports: ReportNote[];
  reached: Progress;
}

/** A piece of work: its place, and a digest of what it is. */
export type Piece = [string, string];

export function codePiece(id: string, { files }: Draft): Piece {
  return [`code/${id}`, digestOf(JSON.stringify(files.map(({ path, text }) => [path, text])))];
}

export function besidePiece(id: string, path: string, content: string): Piece {
  return [`beside/${id}/${path}`, digestOf(content)];
}

export function reportPiece({ id, digest }: ReportNote): Piece {
  return [`report/${id}`, digest];
}

export function workOf(pupil: Pupil): Work {
  return {
    code: allCode(pupil),
    beside: allBeside(pupil),
    reports: reportNotes(pupil),
    reached: progressOf(pupil),
  };
}

/** Of an exercise's versions only the last counts, which is the one that gets marked. */
function piecesOf({ code, beside, reports, reached }: Work): Map<string, string> {
  const current = new Map(code.map(({ id, draft }) => [id, draft]));
  return new Map([
    ...[...current].map(([id, draft]) => codePiece(id, draft)),
    ...beside.flatMap(({ id, files }) =>
      Object.entries(files).map(([path, content]) => besidePiece(id, path, content)),
    ),
    ...reports.map(reportPiece),
    ...Object.entries(reached).map(([name, count]): Piece => [`reached/${name}`, `${count}`]),
  ]);
}

function namesOf({ name, partner = "", solo = [] }: Pupil): string {
  return digestOf([name, partner, ...solo].join("\n"));
}

interface Filed {
  /** When the file was saved, in milliseconds since 1970; 0 if it does not say. */
  saved: number;
  names: string;
  pieces: Fields;
}

function filedBy({ id }: Pupil): Filed | null {
  return read(`filed.${id}`, ({ saved, names, pieces }) =>
    typeof saved === "number" && typeof names === "string" && isFields(pieces)
      ? { saved, names, pieces }
      : null,
  );
}

/** From now on, the pupil's file is the one that holds `work`. */
export function noteFiled(pupil: Pupil, work: Work, saved: number): void {
  const pieces = Object.fromEntries(piecesOf(work));
  write(`filed.${pupil.id}`, { saved, names: namesOf(pupil), pieces });
}

/** Gives the test of a piece that a file of the time `saved` may replace, since an earlier file holds it. */
export function outdatedBy(pupil: Pupil, saved: number): (piece: Piece) => boolean {
  const filed = filedBy(pupil);
  return ([place, digest]) => !!filed && filed.saved <= saved && filed.pieces[place] === digest;
}

/** The exercises whose current code is in the pupil's file already. */
export function savedAsTheyAre(pupil: Pupil): string[] {
  const pieces = filedBy(pupil)?.pieces ?? {};
  const current = new Map(allCode(pupil).map(({ id, draft }) => [id, codePiece(id, draft)]));
  return [...current]
    .filter(([id, [place, digest]]) => id !== BLANK && pieces[place] === digest)
    .map(([id]) => id);
}

export type Filing = "empty" | "unsaved" | "saved";

/** Whether the pupil's file is up to date. Of the exercise `shown`, this tab's version counts. */
export function filingOf(pupil: Pupil, shown?: string): Filing {
  const work = workOf(pupil);
  const draft = shown && codeOf(pupil, shown).held.value?.data;
  const pieces = piecesOf(draft ? { ...work, code: [...work.code, { id: shown, draft }] } : work);
  const filed = filedBy(pupil);
  if (!filed) {
    return pieces.size === 0 ? "empty" : "unsaved";
  }
  const isSame =
    filed.names === namesOf(pupil) &&
    Object.keys(filed.pieces).length === pieces.size &&
    [...pieces].every(([place, digest]) => filed.pieces[place] === digest);
  return isSame ? "saved" : "unsaved";
}
