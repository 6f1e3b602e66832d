// A pupil's work on one exercise, kept in the browser's storage as `marelle.workshop.<game>`.

import { type Fields, isFields, onWrittenElsewhere, read, write } from "../shared/storage/local";
import { ask, type TextFile } from "./engine";
import type { Game } from "./report";

/** The file in the editor, then those that came with it and that it may import. */
export type Draft = [TextFile, ...TextFile[]];

function isTextFile(value: unknown): boolean {
  return isFields(value) && typeof value.path === "string" && typeof value.text === "string";
}

function interpret({ files }: Fields): Draft | null {
  return Array.isArray(files) && files.length > 0 && files.every(isTextFile)
    ? (files as Draft)
    : null;
}

export function starterDraft(game: Game): Draft {
  return [ask("exercise", { game }).files[1]];
}

export function loadDraft(game: Game): Draft {
  return read(`workshop.${game}`, interpret) ?? starterDraft(game);
}

export function saveDraft(game: Game, files: Draft): void {
  write(`workshop.${game}`, { files });
}

const followers = new Map<Game, (() => void) | undefined>();

/** Calls `follower` when another tab saves this draft, until the returned function is called. */
export function followDraft(game: Game, follower: () => void): () => void {
  if (!followers.has(game)) {
    onWrittenElsewhere(`workshop.${game}`, () => followers.get(game)?.());
  }
  followers.set(game, follower);
  return () => followers.set(game, undefined);
}
