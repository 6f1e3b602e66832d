// One report, as the pupil and the teacher both see it.

import type { JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import { canBeReplayed, type Example } from "../../shared/replay/stage";
import { Button } from "../../shared/ui/Button";
import { Icon, type IconName } from "../../shared/ui/Icon";
import type { FunctionReport, OwnTests, Report, Verdict, WindowReport } from "../engine/report";
import { Sentence } from "../Markdown";
import { Call, Figure, Output } from "./Example";
import "./results.css";

const ICONS: Record<Verdict, IconName> = {
  right: "check",
  wrong: "close",
  missing: "minus",
  raised: "warning",
  too_slow: "history",
  unmarked: "minus",
  unjudged: "minus",
};

const NAMES = {
  right: "marking.verdict.right",
  wrong: "marking.verdict.wrong",
  missing: "marking.verdict.missing",
  raised: "marking.verdict.raised",
  too_slow: "marking.verdict.too_slow",
  unmarked: "marking.verdict.unmarked",
  unjudged: "marking.verdict.unjudged",
} as const;

export function VerdictTag({ verdict }: { verdict: Verdict }): JSX.Element {
  const t = useText();
  return (
    <span class={`verdict ${verdict}`}>
      <Icon name={ICONS[verdict]} />
      {t(NAMES[verdict])}
    </span>
  );
}

/** What can be done where there is an editor. */
export interface Actions {
  showLine(line: number): void;
  replay(example: Example): void;
  /** Has the bot play the puzzle of that share code. */
  watch(puzzle: string): void;
}

function Notes({ notes = [] }: { notes?: string[] }): JSX.Element {
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="note">
          <Sentence text={note} />
        </p>
      ))}
    </>
  );
}

function LineLink({ line, actions }: { line?: number; actions?: Actions }): JSX.Element | null {
  const t = useText();
  return line && actions ? (
    <button type="button" class="link" onClick={() => actions.showLine(line)}>
      {t("workshop.go_to_line", { line })}
    </button>
  ) : null;
}

function Share({
  count,
  total,
  text,
}: {
  count: number;
  total: number;
  text: string;
}): JSX.Element {
  return (
    <small class="share">
      {text}
      <span style={{ "--share": count / total }} />
    </small>
  );
}

function FunctionResult(props: {
  name: string;
  counts: string;
  result: FunctionReport;
  actions?: Actions;
}): JSX.Element {
  const { name, counts, result, actions } = props;
  const { example, passed_cases: count, cases: total } = result;
  const t = useText();
  return (
    <li data-function={name} data-verdict={result.verdict}>
      <div class="row">
        <h3>
          <code>{name}</code>
        </h3>
        <VerdictTag verdict={result.verdict} />
        {counts && <small>{counts}</small>}
        {counts && total > 0 && (
          <Share count={count} total={total} text={t("workshop.cases", { count, total })} />
        )}
      </div>
      {result.text && (
        <p>
          <Sentence text={result.text} />
        </p>
      )}
      <Notes notes={result.notes} />
      {example && (
        <div class="example">
          <Figure example={example} />
          <Call python={example.python} />
        </div>
      )}
      <Output title={t("workshop.output.call")} text={example?.output} open={!!actions} />
      <div class="row">
        {example && actions && canBeReplayed(example) && (
          <Button icon="play" onClick={() => actions.replay(example)}>
            {t("workshop.replay_case")}
          </Button>
        )}
        {result.puzzle && actions && (
          <Button icon="play" onClick={() => actions.watch(result.puzzle ?? "")}>
            {t("workshop.bot.worst")}
          </Button>
        )}
        <LineLink line={result.line} actions={actions} />
      </div>
    </li>
  );
}

const LIKENESSES: Record<WindowReport["verdict"], Verdict> = {
  works: "right",
  wrong: "wrong",
  same: "wrong",
  failed: "raised",
  unjudged: "unjudged",
};

/** With no `window`, the pupil has not worked on it yet. */
function WindowResult({ window }: { window?: WindowReport }): JSX.Element {
  const t = useText();
  return (
    <li data-window={window?.verdict ?? "missing"}>
      <div class="row">
        <h3>{t("class.criterion.window")}</h3>
        <VerdictTag verdict={window ? LIKENESSES[window.verdict] : "missing"} />
      </div>
      {window && (
        <p>
          <Sentence text={window.text} />
        </p>
      )}
      <Notes notes={window?.notes} />
    </li>
  );
}

function OwnTestsResult(props: {
  tests: OwnTests;
  nudges: string[];
  actions?: Actions;
}): JSX.Element {
  const { tests, nudges, actions } = props;
  const t = useText();
  const { caught: count, bugs: total } = tests;
  return (
    <li class="own-tests">
      <div class="row">
        <h3>{t("workshop.own_tests")}</h3>
        {total > 0 && (
          <Share count={count} total={total} text={t("workshop.bugs", { count, total })} />
        )}
      </div>
      <p>
        <Sentence text={tests.text} />
      </p>
      {tests.unsound.map(({ line }) => (
        <LineLink key={line} line={line} actions={actions} />
      ))}
      {nudges.length > 0 && (
        <details open={tests.count > 0}>
          <summary>{t("workshop.bugs.missed")}</summary>
          <Notes notes={nudges} />
        </details>
      )}
    </li>
  );
}

export function Results({ report, actions }: { report: Report; actions?: Actions }): JSX.Element {
  const t = useText();
  const { error, own_tests, shown } = report;
  return (
    <div class="results" data-status={report.status}>
      {error && (
        <div class="problem stack">
          <p>{error.text}</p>
          {error.source && <pre>{error.source}</pre>}
          <Notes notes={error.notes} />
          <LineLink line={error.line} actions={actions} />
        </div>
      )}
      {shown.functions.length > 0 && (
        <ul class="functions">
          {shown.functions.map(({ name, counts }) => {
            const result = report.functions[name];
            return result && <FunctionResult key={name} {...{ name, counts, result, actions }} />;
          })}
          {(report.window || report.criteria.interface === false) && (
            <WindowResult window={report.window} />
          )}
          {own_tests && shown.own_tests && (
            <OwnTestsResult tests={own_tests} nudges={shown.nudges} actions={actions} />
          )}
        </ul>
      )}
      <Notes notes={shown.notes} />
      <Output title={t("workshop.output.file")} text={report.output} open={!!actions} />
      {!error && (
        <p class="note">{t("marking.criteria.comments", { count: report.criteria.comments })}</p>
      )}
    </div>
  );
}
