import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { cannotSave } from "../../shared/storage/local";
import { settings } from "../../shared/storage/settings";
import { Button, classes } from "../../shared/ui/Button";
import { download } from "../../shared/ui/download";
import { Problem } from "../../shared/ui/fields";
import { useStore } from "../../shared/ui/store";
import { type Draft, followDraft, loadDraft, saveDraft, starterDraft } from "../draft";
import { ask, reportOf, type Translate, useText } from "../engine";
import { gather, type Picked } from "../files/gather";
import type { Game, Report } from "../report";
import { Editor } from "./editor";
import { PickButton, useDrop } from "./FileInputs";
import { Results } from "./Results";
import { Statement } from "./Statement";
import { useCheck } from "./useCheck";

function summaryOf(report: Report, t: Translate): string {
  const results = Object.values(report.functions);
  if (report.status === "passed" && report.failed_assertions > 0) {
    return t("workshop.summary.assertions", { count: report.failed_assertions });
  }
  if (report.status === "error" || report.status === "passed") {
    return t(report.status === "error" ? "workshop.summary.error" : "workshop.summary.passed");
  }
  const count = results.filter(({ passed }) => passed).length;
  return t("workshop.summary", { count, total: results.length });
}

/** The editor beside the results and the statement. Give it a new key for each game. */
export function PupilDesk({ game }: { game: Game }): JSX.Element {
  const t = useText();
  const check = useCheck(game);
  const [draft, setDraft] = useState(() => loadDraft(game));
  const [problem, setProblem] = useState("");
  const holder = useRef<HTMLDivElement>(null);
  const side = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | undefined>(undefined);
  // The editor outlives each drawing, so its handlers read the draft here.
  const latest = useRef(draft);
  // The text of the last file opened, which the pupil still has on disk.
  const opened = useRef("");

  const show = (files: Draft): void => {
    latest.current = files;
    setDraft(files);
    if (editor.current?.text !== files[0].text) {
      editor.current?.replace(files[0].text);
    }
  };
  const change = (files: Draft): void => {
    show(files);
    saveDraft(game, latest.current);
  };
  const run = (): void => {
    setProblem("");
    check.start(latest.current);
  };
  useLayoutEffect(() => {
    const onChange = (text: string): void => {
      const [main, ...helpers] = latest.current;
      if (text !== main.text) {
        change([{ ...main, text }, ...helpers]);
      }
    };
    editor.current = new Editor(holder.current as HTMLElement, draft[0].text, {
      onChange,
      onCheck: run,
    });
    return () => editor.current?.destroy();
  }, []);
  useEffect(() => followDraft(game, () => show(loadDraft(game))), []);
  useLayoutEffect(() => editor.current?.setLabel(t("workshop.editor")), [settings.value.language]);
  useEffect(() => {
    if (check.done) {
      // On a narrow screen the results are under the editor.
      side.current?.scrollTo(0, 0);
      side.current?.querySelector("h2")?.scrollIntoView({ block: "center" });
    }
  }, [check.done]);

  const open = async (picked: Promise<Picked[]>): Promise<void> => {
    try {
      const { entries } = await gather(await picked);
      const { sources, fault = "" } = ask("sources", { game, entries });
      setProblem(fault);
      const [main, ...helpers] = sources;
      if (!main) {
        return;
      }
      const keptElsewhere = [starterDraft(game)[0].text, opened.current, main.text];
      if (keptElsewhere.includes(latest.current[0].text) || confirm(t("workshop.open.confirm"))) {
        opened.current = main.text;
        change([main, ...helpers]);
        run();
      }
    } catch (error) {
      setProblem(t("workshop.cannot_read", { cause: (error as Error).message }));
    }
  };
  const over = useDrop(open);
  const restart = (): void => {
    if (confirm(t("workshop.restart.confirm"))) {
      change(starterDraft(game));
    }
  };

  const { done, running, failure } = check;
  const report = useMemo(() => done && reportOf(done.number), [done, settings.value.language]);
  const isWon = report?.status === "passed" && report.failed_assertions === 0;
  const fileName = starterDraft(game)[0].path;
  return (
    <div class="desk">
      <section class={classes("card", "panel", "code", over && "over")} aria-label={fileName}>
        <div class="row">
          <Button
            kind="primary"
            icon={running ? "close" : "play"}
            onClick={running ? check.stop : run}
          >
            {t(running ? "workshop.stop" : "workshop.check")}
          </Button>
          <code class="file-name">{draft.map(({ path }) => path).join(", ")}</code>
          <PickButton onPick={open}>{t("workshop.open")}</PickButton>
          <Button icon="download" onClick={() => download(fileName, draft[0].text)}>
            {t("workshop.save")}
          </Button>
          <Button kind="quiet" icon="restart" label={t("workshop.restart")} onClick={restart} />
        </div>
        <Problem text={failure ? t("marking.no_start", { output: failure }) : problem} />
        <Problem text={useStore(cannotSave) ? t("workshop.cannot_save") : ""} />
        <div class="editor" ref={holder} />
        <small>{t("workshop.keys")}</small>
      </section>
      <div class="side" ref={side}>
        <section
          class={classes("card", "panel", !report && !running && "unseen")}
          aria-label={t("workshop.results")}
        >
          <h2 aria-live="polite" class={classes(!running && isWon && "won")}>
            {running
              ? t("workshop.running")
              : report
                ? summaryOf(report, t)
                : t("workshop.results")}
          </h2>
          {!running && done && done.text !== draft[0].text && (
            <p class="note">{t("workshop.stale")}</p>
          )}
          {!running && report && (
            <Results
              game={game}
              report={report}
              onLine={(line) => editor.current?.showLine(line)}
            />
          )}
        </section>
        <Statement game={game} />
      </div>
    </div>
  );
}
