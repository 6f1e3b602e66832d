// Tells, from two saves, whether they are one game at two moments.

import { type Fields, isFields, parseFields } from "../../shared/storage/local";

function saveIn(data: unknown): Fields {
  return isFields(data) && typeof data.save === "string"
    ? { ...parseFields(data.save), elapsed_ms: data.elapsed_ms }
    : {};
}

function hasNoMoreHelp({ help: before }: Fields, { help: after }: Fields): boolean {
  return (
    isFields(before) &&
    isFields(after) &&
    Object.entries(before).every(([kind, used]) => Number(used) <= Number(after[kind]))
  );
}

/** True if `later` is the kept game `earlier`, played on. False for any other kept things. */
export function leadsTo(earlier: unknown, later: unknown): boolean {
  const [before, after] = [saveIn(earlier), saveIn(later)];
  if (before.puzzle !== after.puzzle || !hasNoMoreHelp(before, after)) {
    return false;
  }
  return before.moves === after.moves
    ? Number(before.elapsed_ms) <= Number(after.elapsed_ms)
    : before.moves === "" || String(after.moves).startsWith(`${before.moves} `);
}
