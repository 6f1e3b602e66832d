// What becomes of the files that are opened or dropped on a desk.

import { translate } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { notify } from "../../shared/ui/notices";
import type { Task } from "../course/exercises";
import type { Found, TextFile } from "../engine/protocol";
import { type Folder, homeOf } from "./console/folder";
import { withOpened } from "./opened";
import type { Code } from "./useCode";

/** Gives the pupil's files as they have become, if some code was opened; and why none was. */
export function bringToExercise(
  { entries }: Found,
  { exercise }: Task,
  code: Code,
  folder: Folder,
): { files?: TextFile[]; fault?: string } {
  if (folder.bring(entries)) {
    return {};
  }
  const main = code.own[0]?.text ?? "";
  const { sources, has_main, fault } = ask("sources", { exercise, entries, main });
  if (sources.length === 0) {
    return { fault };
  }
  const { files, path } = withOpened(code, sources, has_main);
  code.replace(files);
  code.show(path);
  return { files, fault };
}

/** The one to run: the first that no other imports. */
function mainOf(programs: TextFile[]): TextFile | undefined {
  const lines = programs.flatMap(({ text }) => text.match(/^[ \t]*(from +\S+|import .*)/gm) ?? []);
  const imported = new Set(lines.flatMap((line) => line.split(/[\s,]+/)));
  return programs.find(({ path }) => !imported.has(path.replace(/\.py$/, ""))) ?? programs[0];
}

/** Each program gets a tab. One that takes the place of other text says so, and offers that back. */
function addPrograms(programs: TextFile[], code: Code): void {
  const isAmong = (files: TextFile[], { path }: TextFile): boolean =>
    files.some((file) => file.path.toLowerCase() === path.toLowerCase());
  const merge = (files: TextFile[], added: TextFile[]): TextFile[] => [
    ...files.filter((file) => !isAmong(added, file)),
    ...added,
  ];
  const isUntouched = code.own.length === 1 && code.own[0]?.text === "";
  const replaced = code.own.filter(
    (file) =>
      file.text.trim() !== "" &&
      programs.some((other) => isAmong([other], file) && other.text !== file.text),
  );
  code.arrange((files) => merge(isUntouched ? [] : files, programs), replaced.length > 0);
  code.show(mainOf(programs)?.path ?? "");
  if (replaced.length > 0) {
    const names = replaced.map(({ path }) => path).join(", ");
    const run = (): void => code.arrange((files) => merge(files, replaced), true);
    const text = translate("workshop.blank.replaced", { names });
    notify({ text, action: { key: "workshop.folder.restore", run }, kind: "problem" });
  }
}

/** Gives what could not be opened, in words; nothing if all was. */
export function bringToBlankPage({ entries }: Found, code: Code, folder: Folder): string {
  const before = folder.files.value;
  folder.bring(entries);
  const { programs, unread } = ask("read_programs", { entries });
  const home = homeOf(entries);
  const isAtHome = programs.every(({ path }) => path.startsWith(home));
  if (programs.length > 0) {
    const moved = programs.map(({ path, text }) => ({ path: path.slice(home.length), text }));
    addPrograms(isAtHome ? moved : programs, code);
  } else if (folder.files.value === before && unread.length === 0) {
    return translate("workshop.blank.nothing");
  }
  return unread
    .map(({ path, fault }) => translate("workshop.blank.unread", { name: path, fault }))
    .join(" ");
}
