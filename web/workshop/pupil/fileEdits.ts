// Adding, renaming and deleting the pupil's own files. A bad name throws a `Refusal`.

import { translate } from "../../shared/engine/catalogue";
import { notify } from "../../shared/ui/notices";
import type { TextFile } from "../engine/protocol";
import { fileNamed, moduleOf } from "./fileNames";
import type { Code, Start } from "./useCode";

/** True for the file that is marked and for the handout's, which keep their names and their places. */
export function isGiven(start: Start, code: Code, { path }: TextFile): boolean {
  const isMarked = start.files.length > 0 && path === code.own[0]?.path;
  return isMarked || start.files.some((file) => file.path === path);
}

function namesIn(start: Start, code: Code): string[] {
  return [...code.all, ...start.files].map(({ path }) => path);
}

export function addFile(start: Start, code: Code, typed: string): void {
  const path = fileNamed(typed, namesIn(start, code));
  code.put({ path, text: "" });
  code.show(path);
}

function importsOf({ text }: TextFile): string[] {
  const lines = text.matchAll(/^\s*(?:from +(\S+) +import|import +([^#\n]+))/gm);
  return [...lines].flatMap(([, one, several]) => (one ?? several ?? "").split(/[\s,]+/));
}

export function renameFile(start: Start, code: Code, old: string, typed: string): void {
  const taken = namesIn(start, code).filter((path) => path !== old);
  const path = fileNamed(typed, taken);
  code.arrange((files) => files.map((file) => (file.path === old ? { ...file, path } : file)));
  code.show(path);
  const [before, after] = [moduleOf(old), moduleOf(path)];
  if (path !== old && code.own.flatMap(importsOf).includes(before)) {
    notify({ text: translate("workshop.file.renamed", { before, after }), kind: "news" });
  }
}

/** Putting it back leaves the other files as they have become. */
export function removeFile(code: Code, file: TextFile): void {
  const without = (files: TextFile[]): TextFile[] => files.filter(({ path }) => path !== file.path);
  const run = (): void => {
    code.arrange((files) => [...without(files), file], true);
    code.show(file.path);
  };
  code.arrange(without, true);
  const text = translate("workshop.file.removed", { name: file.path });
  notify({ text, action: { key: "workshop.file.restore", run }, kind: "news" });
}

/** Gives the exercise's files their first text again. Those that the pupil added stay, as do the answers. */
export function restart(start: Start, code: Code): void {
  const staying = code.own.filter(
    (file) => file.path === start.answers_file || !isGiven(start, code, file),
  );
  code.replace([{ path: start.file, text: start.starter }, ...staying]);
}
