// What this file of the workshop holds: the whole course, or the exercises that a teacher set.

import { strFromU8 } from "fflate";
import { embedded, unpacked } from "../../shared/engine/thread";
import type { Entry, Found } from "../engine/protocol";

export interface ClassPage {
  title: string;
  words: string;
  graded: boolean;
  exercises: (Found & { built_in: boolean })[];
}

/** A ready selection of built-in exercises. */
export interface Sequence {
  title: Record<"fr" | "en", string>;
  exercises: string[];
}

/** Null in the whole workshop, which alone has a teacher's side. */
export const classPage: ClassPage | null = JSON.parse(embedded("class") || "null");

export const builtIn: { entries: Entry[]; sequences: Sequence[] } = classPage
  ? {
      entries: classPage.exercises.flatMap((each) => (each.built_in ? each.entries : [])),
      sequences: [],
    }
  : JSON.parse(strFromU8(unpacked("course")));
