// Which tab each file goes to, when a pupil opens some.

import type { TextFile } from "../engine/protocol";

/** A file's name, without its folder, its case, or the ` (1)` of a second download. */
function tabName({ path }: TextFile): string {
  return path
    .replace(/^.*\//, "")
    .replace(/ ?\(\d+\)(?=\.\w+$)/, "")
    .toLowerCase();
}

interface Desk {
  /** The pupil's own files, the marked one first; and those with the rest of the handout. */
  own: TextFile[];
  all: TextFile[];
}

/**
 * The pupil's files once `sources` are opened, and the path to show. Each file replaces the tab of
 * its name and no other. The first becomes the marked file if it `mayBeMain` and names no other tab.
 */
export function withOpened(
  { own, all }: Desk,
  sources: TextFile[],
  mayBeMain: boolean,
): { files: TextFile[]; path: string } {
  const tabOf = (file: TextFile): TextFile | undefined =>
    all.find(({ path }) => path === file.path) ?? all.find((tab) => tabName(tab) === tabName(file));
  const [first] = sources;
  const isMain = mayBeMain && first !== undefined && [undefined, all[0]].includes(tabOf(first));
  if (isMain) {
    const isReplaced = (file: TextFile): boolean => sources.some((each) => tabOf(each) === file);
    const untouched = own.slice(1).filter((file) => !isReplaced(file));
    return { files: [...sources, ...untouched], path: first.path };
  }
  const files = new Map(own.map((file) => [file.path, file]));
  const paths = new Set<string>();
  for (const source of sources) {
    // Two files of one name, from two folders, are not the same tab.
    const wanted = tabOf(source)?.path ?? source.path;
    const path = paths.has(wanted) ? source.path : wanted;
    paths.add(path);
    files.set(path, { path, text: source.text });
  }
  return { files: [...files.values()], path: [...paths][0] ?? "" };
}
