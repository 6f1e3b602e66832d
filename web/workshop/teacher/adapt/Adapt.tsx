import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { Button, classes } from "../../../shared/ui/Button";
import { Problem } from "../../../shared/ui/fields";
import { go, route } from "../../../shared/ui/route";
import { useStore } from "../../../shared/ui/store";
import { copyOf, isWholeId, type Task, taskNamed, taskOfOwn } from "../../course/exercises";
import type { Finding, TextFile } from "../../engine/protocol";
import { PickButton, useDrop } from "../../files/FileInputs";
import type { Picked } from "../../files/picked";
import { Sentence } from "../../Markdown";
import { Editor } from "../../pupil/editor";
import { Tabs } from "../../pupil/Tabs";
import { isBytes } from "../../pupil/useCode";
import { useRunning } from "../../python/useRunning";
import {
  filesOf,
  findingOf,
  findingsOn,
  leaveAdaptation,
  removeFile,
  saveAdaptation,
  setFiles,
  takePicked,
} from "./actions";
import {
  type Adaptation,
  adaptations,
  addressToAdapt,
  beginAdapting,
  copyToAdapt,
  foundOf,
  isUnsaved,
} from "./drafts";
import { type Checked, Preview, useStatement } from "./Preview";
import { PupilsView } from "./PupilsView";
import "./adapt.css";

interface Props {
  id: string;
  adaptation: Adaptation;
  editor: Editor;
  shown: TextFile;
  show(path: string): void;
}

/** What pupils would get of it, or why they would get nothing. */
function pupilsTask(adaptation: Adaptation): Task | Finding {
  try {
    return taskOfOwn(copyOf(taskOfOwn({ ...foundOf(adaptation), id: "adapted" })));
  } catch (error) {
    return findingOf(error);
  }
}

function Desk({ id, adaptation, editor, shown, show }: Props): JSX.Element {
  const t = useText();
  const { files } = adaptation;
  const statement = useStatement(files);
  const check = useRunning<Checked>();
  const [problem, setProblem] = useState("");
  const holder = useRef<HTMLDivElement>(null);
  const picture = statement.pictures[shown.path];
  const isText = !picture && !isBytes(shown);
  const label = t("workshop.adapt.editor");
  useLayoutEffect(() => holder.current?.append(editor.element), [isText]);
  useLayoutEffect(() => editor.show(shown, label), [shown.path, shown.text, label]);

  const point = ({ file, line }: Finding): void => {
    const faulty = files.find(({ path }) => path === file) ?? files[0];
    if (faulty && line) {
      show(faulty.path);
      editor.show(faulty, label);
      editor.mark({ line, kind: "faulty" });
      editor.goTo(line);
    }
  };
  const verify = (): void =>
    check.start(async (signal) => ({
      files,
      findings: await findingsOn(foundOf(adaptation), signal),
    }));
  const view = (): void => {
    const task = pupilsTask(adaptation);
    setProblem("ok" in task ? task.text : "");
    "ok" in task ? point(task) : go(`${addressToAdapt(id)}/pupil`);
  };
  const take = (picked: Promise<Picked[]>): void => {
    setProblem("");
    reporting(async () => takePicked(id, await picked), setProblem);
  };
  useEffect(() => setProblem(""), [files]);
  const over = useDrop(take);
  const unsaved = isUnsaved(adaptation);
  return (
    <div class="desk">
      <section class={classes("card panel code", over && "over")} aria-label={t("workshop.files")}>
        <div class="row">
          <Button
            icon={check.running ? "pause" : "check"}
            onClick={check.running ? check.stop : verify}
          >
            {t(check.running ? "workshop.stop" : "workshop.verify")}
          </Button>
          <Button icon="person" onClick={view}>
            {t("workshop.adapt.view")}
          </Button>
          <Button
            kind={unsaved ? "primary" : undefined}
            icon="download"
            onClick={() => reporting(() => saveAdaptation(id))}
          >
            {t("workshop.adapt.save")}
          </Button>
        </div>
        <Problem text={problem} />
        <div class="row adapted-files">
          <Tabs
            label={t("workshop.files")}
            panel="editor"
            value={shown.path}
            tabs={files.map(({ path }) => ({ value: path, text: path }))}
            onChange={show}
          />
          <div class="row tools">
            {files.indexOf(shown) > 1 && (
              <Button
                kind="quiet"
                icon="trash"
                label={t("workshop.adapt.remove", { file: shown.path })}
                onClick={() => removeFile(id, shown)}
              />
            )}
            <PickButton kind="quiet" onPick={take}>
              {t("workshop.adapt.add")}
            </PickButton>
          </div>
        </div>
        <div id="editor" class="editor" role="tabpanel" aria-label={shown.path}>
          {isText ? (
            <div key="text" ref={holder} />
          ) : (
            <div key="bytes" class="prose adapted-bytes">
              {picture ? <img src={picture} alt={shown.path} /> : t("workshop.adapt.bytes")}
            </div>
          )}
        </div>
        <small>
          <Sentence text={t("workshop.adapt.about", { file: files[0]?.path ?? "" })} />{" "}
          <strong role="status">{unsaved && t("workshop.adapt.unsaved")}</strong>
        </small>
      </section>
      <Preview files={files} statement={statement} check={check} onShow={point} />
    </div>
  );
}

/** The editor outlasts the pupil's view, with its cursors and its history. */
function Editing({ id, adaptation }: Pick<Props, "id" | "adaptation">): JSX.Element | null {
  const isViewing = useStore(route)[3] === "pupil";
  const [path, show] = useState("");
  const editor = useMemo(() => {
    const keep = (file: TextFile): void =>
      setFiles(
        id,
        filesOf(id).map((old) => (old.path === file.path ? file : old)),
      );
    return new Editor(keep);
  }, []);
  useEffect(() => () => editor.destroy(), []);
  const task = isViewing && pupilsTask(adaptation);
  const shown = adaptation.files.find((file) => file.path === path) ?? adaptation.files[0];
  if (task && !("ok" in task)) {
    return <PupilsView task={task} onLeave={() => go(addressToAdapt(id), true)} />;
  }
  return shown ? <Desk {...{ id, adaptation, editor, shown, show }} /> : null;
}

/** Edits the teacher's own exercise `id`. For a built-in one, it first makes a copy. */
export function Adapt({ id }: { id: string }): JSX.Element | null {
  const t = useText();
  const task = taskNamed(id);
  const adaptation = useStore(adaptations).get(id);
  const [isBegun, setBegun] = useState(false);
  useLayoutEffect(() => {
    reporting(() => {
      if (task?.built_in) {
        go(addressToAdapt(copyToAdapt(task)), true);
      } else if (task && !task.is_pupils_copy) {
        beginAdapting(task);
        setBegun(true);
      }
    });
    return () => void reporting(() => leaveAdaptation(id));
  }, []);
  if (!task || task.is_pupils_copy) {
    const unknown = isWholeId(id) ? t("workshop.not_kept") : t("workshop.unknown", { name: id });
    return <Problem mild text={task ? t("workshop.adapt.pupils_copy") : unknown} />;
  }
  return isBegun && adaptation ? <Editing id={id} adaptation={adaptation} /> : null;
}
