// The puzzles whose answer the player has seen, even in part, so that playing one again is a second
// try.

import { type Fields, read, write } from "../../shared/storage/local";
import type { Played } from "../protocol";
import type { Scoring } from "./scoring";

const NAMES_KEPT = 500;

function interpret({ names }: Fields): string[] | null {
  return Array.isArray(names) && names.every((name) => typeof name === "string") ? names : null;
}

function namesOf(game: Scoring, played: Played): string[] {
  const family = game.family?.(played);
  return family ? [played.code, family] : [played.code];
}

export function noteSeen(...names: string[]): void {
  const known = read("seen", interpret) ?? [];
  if (names.some((name) => !known.includes(name))) {
    write("seen", { names: [...new Set([...names, ...known])].slice(0, NAMES_KEPT) });
  }
}

/** Takes in what another device has seen. False if it cannot be read. */
export function mergeSeen(fields: Fields): boolean {
  const theirs = interpret(fields);
  noteSeen(...(theirs ?? []).slice(0, NAMES_KEPT));
  return theirs !== null;
}

/** Notes a game that has ended, or that was played with help. */
export function noteIfSeen(game: Scoring, played: Played): void {
  const { view, help, moves } = played;
  if (view.finished || help.hints > 0 || (help.any && moves > 0)) {
    noteSeen(...namesOf(game, played));
  }
}

export function wasSeen(game: Scoring, played: Played): boolean {
  const known = read("seen", interpret) ?? [];
  return namesOf(game, played).some((name) => known.includes(name));
}
