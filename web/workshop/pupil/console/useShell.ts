import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Pupil } from "../../course/pupils";
import { besideOf } from "../../course/work";
import { Folder } from "./folder";
import { Shell } from "./shell";

/** The shell of a desk, with the files that the pupil keeps beside the program of `workId`. */
export function useShell(pupil: Pupil, workId: string): Shell {
  const shell = useMemo(() => new Shell(new Folder(besideOf(pupil, workId))), []);
  useEffect(() => () => shell.close(), []);
  useLayoutEffect(() => shell.folder.follow(), []);
  return shell;
}
