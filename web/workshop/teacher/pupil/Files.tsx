import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { Button } from "../../../shared/ui/Button";
import { download } from "../../../shared/ui/download";
import { Problem } from "../../../shared/ui/fields";
import { Store } from "../../../shared/ui/store";
import { Editor } from "../../pupil/editor";
import { Tabs } from "../../pupil/Tabs";
import type { Group } from "../group";
import type { Pupil, PupilFile } from "../protocol";

/** A teacher who is reading the reports goes from one report to the next. */
const preferred = new Store<PupilFile["kind"]>("python");

interface Props {
  group: Group;
  row: number;
  pupil: Pupil;
}

function Code({ group, row, pupil, file }: Props & { file: PupilFile }): JSX.Element {
  const t = useText();
  const { path, serial, original, draft: text } = file;
  const place = useRef<HTMLDivElement>(null);
  const [editor] = useState(
    () =>
      new Editor((typed) =>
        reporting(() => group.change({ change: "draft", row, serial, text: typed.text })),
      ),
  );
  useLayoutEffect(() => {
    place.current?.append(editor.element);
    return () => editor.destroy();
  }, [editor]);
  useLayoutEffect(() => editor.show({ path, text }, path), [text]);
  const line = path === pupil.marked ? pupil.report?.error?.line : undefined;
  useLayoutEffect(() => editor.mark(line ? { line, kind: "faulty" } : null), [line]);
  const mend = (mended: string) => () =>
    reporting(() => group.change({ change: "mend", row, key: path, text: mended }));
  return (
    <>
      <div ref={place} class="editor" />
      <div class="row">
        {path === pupil.marked ? (
          <small class="grow">{t("class.pupil.marked")}</small>
        ) : (
          <Button icon="check" onClick={() => group.change({ change: "choose", row, key: path })}>
            {t("class.pupil.choose")}
          </Button>
        )}
        {text !== file.text && (
          <Button kind="primary" icon="restart" onClick={mend(text)}>
            {t("class.pupil.again")}
          </Button>
        )}
        {text !== original && (
          <Button icon="undo" onClick={mend(original)}>
            {t("class.pupil.restore")}
          </Button>
        )}
      </div>
    </>
  );
}

function Pdf({ path, read }: { path: string; read(): Promise<Blob> }): JSX.Element {
  const t = useText();
  const [pdf, setPdf] = useState<{ blob: Blob; address: string }>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    const shown = read().then((content) => {
      // Whatever it really is, the browser is to read it as a PDF, and never as a page.
      const blob = new Blob([content], { type: "application/pdf" });
      return { blob, address: URL.createObjectURL(blob) };
    });
    shown.then(setPdf, (error) => setProblem(t("marking.unreadable", { cause: error.message })));
    return () => shown.then(({ address }) => URL.revokeObjectURL(address), String);
  }, [read]);
  return (
    <>
      <Problem text={problem} />
      {pdf && <iframe class="pdf" title={path} src={`${pdf.address}#navpanes=0&view=FitH`} />}
      {pdf && (
        <div class="row">
          <Button
            icon="download"
            onClick={() => download(path.slice(path.lastIndexOf("/") + 1), pdf.blob)}
          >
            {t("class.pupil.download")}
          </Button>
        </div>
      )}
    </>
  );
}

/** The folder or zip that holds all the files, with its last slash. */
function sharedFolder(files: PupilFile[]): string {
  const starts = [...(files[0]?.path ?? "").matchAll(/\//g)].map(({ input, index }) =>
    input.slice(0, index + 1),
  );
  return starts.filter((start) => files.every(({ path }) => path.startsWith(start))).at(-1) ?? "";
}

export function Files({ group, row, pupil }: Props): JSX.Element {
  const t = useText();
  const { files } = pupil;
  const [path, setPath] = useState(
    preferred.value === "report" ? files.find(({ kind }) => kind === "report")?.path : undefined,
  );
  const file = files.find((each) => each.path === (path ?? pupil.marked)) ?? files[0];
  const read = file && group.reports.get(file.serial);
  const shared = sharedFolder(files).length;
  const choose = (chosen: string): void => {
    setPath(chosen);
    preferred.set(files.find((each) => each.path === chosen)?.kind ?? "python");
  };
  return (
    <section class="card panel files" aria-label={t("class.pupil.files")}>
      {file && (
        <Tabs
          label={t("class.pupil.files")}
          panel="pupil-file"
          value={file.path}
          tabs={files.map((each) => ({ value: each.path, text: each.path.slice(shared) }))}
          onChange={choose}
        />
      )}
      {file && (
        <div
          key={`${file.serial} ${file.path}`}
          id="pupil-file"
          role="tabpanel"
          aria-label={file.path}
        >
          {file.kind === "python" && <Code group={group} row={row} pupil={pupil} file={file} />}
          {read && <Pdf path={file.path} read={read} />}
          {file.kind === "other" && file.text && <p class="written">{file.text}</p>}
          {file.kind !== "python" && !read && !file.text && (
            <p>{file.fault || t("class.pupil.unread")}</p>
          )}
        </div>
      )}
    </section>
  );
}
