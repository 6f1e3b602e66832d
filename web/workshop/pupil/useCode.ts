import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import type { Place } from "../../shared/replay/recording";
import { offerBack } from "../../shared/storage/RecentDialog";
import { useStore } from "../../shared/ui/store";
import { keepCopyOf, type Task } from "../course/exercises";
import { isStatement } from "../course/Handout";
import type { Pupil } from "../course/pupils";
import { codeOf } from "../course/work";
import type { TextFile } from "../engine/protocol";
import type { Project } from "../python/jobs";
import { Editor, type Mark } from "./editor";

/** The pupil's files for one exercise, and the editor that shows them. */
export interface Code {
  editor: Editor;
  /** The pupil's own, the one that is marked first. */
  own: TextFile[];
  /** The same, then the rest of the handout. */
  all: TextFile[];
  shown: TextFile;
  /** Equal as long as the code is. */
  stamp: string;
  show(path: string): void;
  /** Puts other files in place of the pupil's, which stay in *Recent*. */
  replace(files: TextFile[]): void;
  /** The files as they are at this instant, to run from `main`. */
  project(main?: string): Project;
  /** Marks a line, in whichever file it is. With `focus`, the cursor goes there too. */
  point(place: Place | null, kind: Mark["kind"], focus?: boolean): void;
}

function withHandout(task: Task, own: TextFile[]): TextFile[] {
  const isReplaced = ({ path }: TextFile): boolean =>
    path === task.file || own.some((file) => file.path === path);
  const isShown = (file: TextFile): boolean => !isStatement(file) && !isBytes(file);
  return [...own, ...task.files.filter((file) => isShown(file) && !isReplaced(file))];
}

export function isBytes({ base64 }: TextFile): boolean {
  return base64 !== undefined;
}

export function projectOf(files: TextFile[], main: string): Project {
  const texts = files.filter((file) => !isBytes(file)).map(({ path, text }) => [path, text]);
  const data = files.filter(isBytes).map(({ path, base64 }) => [path, base64]);
  return { files: Object.fromEntries(texts), data: Object.fromEntries(data), main };
}

export function useCode(pupil: Pupil, task: Task): Code {
  const t = useText();
  const keeper = useMemo(() => codeOf(pupil, task.workId), []);
  useStore(keeper.held);
  useLayoutEffect(() => keeper.held.subscribe((held) => held && keepCopyOf(task)), []);
  // The editor outlives each drawing, and the starter follows the language.
  const starter = useRef({ path: "", text: "" });
  starter.current = { path: task.file, text: task.starter };
  const current = (): TextFile[] => keeper.held.value?.data.files ?? [starter.current];
  const editor = useMemo(() => {
    return new Editor((file) => {
      const files = current();
      const isOwn = files.some(({ path }) => path === file.path);
      keeper.change({
        files: isOwn ? files.map((old) => (old.path === file.path ? file : old)) : [...files, file],
      });
    });
  }, []);
  useEffect(() => () => editor.destroy(), []);

  const [path, show] = useState("");
  const own = current();
  const all = withHandout(task, own);
  const shown = all.find((file) => file.path === path) ?? own[0] ?? starter.current;
  const label = t("workshop.editor");
  useLayoutEffect(() => editor.show(shown, label), [shown.path, shown.text, label]);

  return {
    ...{ editor, own, all, shown, show, stamp: JSON.stringify(own) },
    replace(files) {
      const before = keeper.held.value?.data;
      keeper.begin({ files });
      show("");
      if (before && JSON.stringify(before.files) !== JSON.stringify(files)) {
        offerBack(keeper, before);
      }
    },
    project(main) {
      const [first = starter.current] = current();
      // The handout's other files import the pupil's under the name that the statement gives it.
      const files = [{ ...first, path: task.file }, ...withHandout(task, current())];
      return projectOf([...files, ...task.files.filter(isBytes)], main ?? first.path);
    },
    point(place, kind, focus) {
      const files = withHandout(task, current());
      const file =
        files.find(({ path }) => path === place?.file) ?? (place?.file === task.file && files[0]);
      if (file) {
        show(file.path);
        editor.show(file, label);
      }
      editor.mark(file && place ? { line: place.line, kind } : null);
      if (file && place && focus) {
        editor.goTo(place.line);
      }
    },
  };
}
