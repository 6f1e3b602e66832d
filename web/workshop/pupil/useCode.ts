import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import type { Place } from "../../shared/replay/recording";
import { offerBack } from "../../shared/storage/RecentDialog";
import { useStore } from "../../shared/ui/store";
import type { Task } from "../course/exercises";
import { isStatement } from "../course/Handout";
import type { Pupil } from "../course/pupils";
import { codeOf } from "../course/work";
import type { TextFile } from "../engine/protocol";
import type { Project } from "../python/jobs";
import { completion } from "./completion";
import { Editor, type Mark } from "./editor";
import { WRAPPING } from "./wrapping";

/** What an exercise starts from, and where its code is kept. The blank page has as much. */
export type Start = Pick<Task, "workId" | "file" | "starter" | "files" | "answers_file">;

/** The pupil's files for one exercise, and the editor that shows them. */
export interface Code {
  editor: Editor;
  /** The pupil's own, the one that is marked first. */
  own: TextFile[];
  /** The same, then the rest of the handout. */
  all: TextFile[];
  /** Those that the editor can show: all but the written answers. */
  tabs: TextFile[];
  shown: TextFile;
  /** Equal as long as the code is. */
  stamp: string;
  show(path: string): void;
  /** Puts other files in place of the pupil's, which stay in *Recent*. */
  replace(files: TextFile[]): void;
  /** Sets one file. If it `isOpened` and not typed, the files as they were stay in *Recent*. */
  put(file: TextFile, isOpened?: boolean): void;
  /**
   * Edits the list of the pupil's files as it is at this instant, and other tabs follow. If that
   * `mayLose` some text, the files as they were stay in *Recent*.
   */
  arrange(edit: (files: TextFile[]) => TextFile[], mayLose?: boolean): void;
  /** The files as they are at this instant, to run from `main`. */
  project(main?: string): Project;
  /** Marks a line, in whichever file it is. With `focus`, the cursor goes there too. */
  point(place: Place | null, kind: Mark["kind"], focus?: boolean): void;
}

function withHandout(task: Start, own: TextFile[]): TextFile[] {
  const isReplaced = ({ path }: TextFile): boolean =>
    path === task.file || own.some((file) => file.path === path);
  const isShown = (file: TextFile): boolean => !isStatement(file) && !isBytes(file);
  return [...own, ...task.files.filter((file) => isShown(file) && !isReplaced(file))];
}

export function withoutAnswers(task: Start, files: TextFile[]): TextFile[] {
  return files.filter(({ path }) => path !== task.answers_file);
}

export function isBytes({ base64 }: TextFile): boolean {
  return base64 !== undefined;
}

export function projectOf(files: TextFile[], main: string): Project {
  const texts = files.filter((file) => !isBytes(file)).map(({ path, text }) => [path, text]);
  const data = files.filter(isBytes).map(({ path, base64 }) => [path, base64]);
  return { files: Object.fromEntries(texts), data: Object.fromEntries(data), main };
}

export function useCode(pupil: Pupil, task: Start): Code {
  const t = useText();
  const keeper = useMemo(() => codeOf(pupil, task.workId), []);
  useStore(keeper.held);
  // The editor outlives each drawing, and the starter follows the language.
  const starter = useRef({ path: "", text: "" });
  starter.current = { path: task.file, text: task.starter };
  const current = (): TextFile[] => keeper.held.value?.data.files ?? [starter.current];
  const withFile = (file: TextFile): TextFile[] => {
    const files = current();
    const isOwn = files.some(({ path }) => path === file.path);
    return isOwn ? files.map((old) => (old.path === file.path ? file : old)) : [...files, file];
  };
  const others = useRef<TextFile[]>([]);
  const editor = useMemo(() => {
    const keep = (file: TextFile): void => keeper.change({ files: withFile(file) });
    return new Editor(keep, [WRAPPING, completion(() => others.current)]);
  }, []);
  useEffect(() => () => editor.destroy(), []);

  const [path, show] = useState("");
  const own = current();
  const all = withHandout(task, own);
  const tabs = withoutAnswers(task, all);
  const shown = tabs.find((file) => file.path === path) ?? own[0] ?? starter.current;
  others.current = tabs.filter((file) => file !== shown);
  const label = t("workshop.editor");
  useLayoutEffect(() => editor.show(shown, label), [shown.path, shown.text, label]);

  const replace = (files: TextFile[]): void => {
    const before = keeper.held.value?.data;
    keeper.begin({ files });
    show("");
    if (before && JSON.stringify(before.files) !== JSON.stringify(files)) {
      offerBack(keeper, before);
    }
  };

  return {
    ...{ editor, own, all, tabs, shown, show, replace },
    stamp: JSON.stringify(withoutAnswers(task, own)),
    put(file, isOpened) {
      const files = withFile(file);
      return isOpened ? replace(files) : keeper.change({ files });
    },
    arrange(edit, mayLose) {
      const before = keeper.held.value;
      keeper.change({ files: edit(current()) });
      if (before && mayLose) {
        keeper.add(before.data, before.at - 1);
      }
    },
    project(main) {
      const [first = starter.current] = current();
      // The handout's other files import the pupil's under the name that the statement gives it.
      const alias = task.files.length > 0 ? [{ ...first, path: task.file }] : [];
      const files = [...alias, ...withHandout(task, current())];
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
