// One report, as the pupil and the teacher both see it.

import type { ComponentChildren, JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import type { Place } from "../../shared/replay/recording";
import { canBeReplayed, type Example } from "../../shared/replay/stage";
import { Button, classes } from "../../shared/ui/Button";
import { Icon, type IconName } from "../../shared/ui/Icon";
import type { FunctionReport, OwnTests, Report, Verdict, WindowReport } from "../engine/report";
import { Sentence } from "../Markdown";
import { Call, Figure, Output } from "./Example";
import { lacksWindow } from "./standing";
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
  /** Without a `file`, the line is in the one that is marked. */
  showLine(line: number, file?: string): void;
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

/** A heading, and under it what there is to say, which may be left `folded`. */
function Part(props: {
  heading: ComponentChildren;
  folded: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return props.folded ? (
    <details>
      <summary>
        <div class="row">{props.heading}</div>
      </summary>
      <div class="told-of">{props.children}</div>
    </details>
  ) : (
    <>
      <div class="row">{props.heading}</div>
      {props.children}
    </>
  );
}

function FunctionResult(props: {
  name: string;
  counts: string;
  result: FunctionReport;
  folded: boolean;
  actions?: Actions;
}): JSX.Element {
  const { name, counts, result, folded, actions } = props;
  const { example, passed_cases: count, cases: total } = result;
  const t = useText();
  const heading = (
    <>
      <h3>
        <code>{name}</code>
      </h3>
      <VerdictTag verdict={result.verdict} />
      {counts && (result.passed || !actions) && <small>{counts}</small>}
      {example && count > 0 && <small class="share">{t("workshop.cases", { count, total })}</small>}
    </>
  );
  const buttons = actions && (
    <div class="row">
      {example && canBeReplayed(example) && (
        <Button icon="play" onClick={() => actions.replay(example)}>
          {t("workshop.replay_case")}
        </Button>
      )}
      {result.puzzle && (
        <Button icon="play" onClick={() => actions.watch(result.puzzle ?? "")}>
          {t("workshop.bot.worst")}
        </Button>
      )}
      <LineLink line={result.line} actions={actions} />
    </div>
  );
  return (
    <li data-function={name} data-verdict={result.verdict}>
      <Part heading={heading} folded={folded && !result.passed && !!result.text}>
        {result.text && (
          <p>
            <Sentence text={result.text} />
          </p>
        )}
        <Notes notes={result.notes} />
        {example ? (
          <div class="example">
            <Figure example={example} />
            <div class="told-of">
              <Call example={example} />
              {buttons}
            </div>
          </div>
        ) : (
          buttons
        )}
        <Output title={t("workshop.output.call")} text={example?.output} open={!!actions} />
      </Part>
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

/** Each test that is false or fails, once. */
function faultyTests({ unsound, failing }: OwnTests): Place[] {
  const places = [...failing, ...unsound];
  return [...new Map(places.map((place) => [`${place.file}:${place.line}`, place])).values()];
}

function OwnTestsResult(props: {
  tests: OwnTests;
  nudges: string[];
  folded: boolean;
  actions?: Actions;
}): JSX.Element {
  const { tests, nudges, folded, actions } = props;
  const t = useText();
  const faulty = faultyTests(tests);
  const title = t("workshop.own_tests");
  const isRepeated = !folded && tests.text.startsWith(title);
  return (
    <li class="own-tests">
      <Part heading={<h3 class={classes(isRepeated && "unseen")}>{title}</h3>} folded={folded}>
        <p>
          <Sentence text={tests.text} />
        </p>
        <div class="row">
          {actions &&
            faulty.map(({ file, line }) => (
              <button
                key={`${file}:${line}`}
                type="button"
                class="link"
                onClick={() => actions.showLine(line, file)}
              >
                {t("workshop.place", { file, line })}
              </button>
            ))}
        </div>
        {nudges.length > 0 && (
          <details open={tests.count > 0 && faulty.length === 0}>
            <summary>{t("workshop.bugs.missed")}</summary>
            <Notes notes={nudges} />
          </details>
        )}
      </Part>
    </li>
  );
}

/** The key of the one row that a pupil should read now; empty if nothing is left to do. */
function leadOf(report: Report): string {
  const { shown, own_tests } = report;
  if (shown.first) {
    return `function ${shown.first}`;
  }
  if (lacksWindow(report)) {
    return "window";
  }
  return own_tests && faultyTests(own_tests).length > 0 ? "tests" : "";
}

/** With `actions` it is the pupil's: one fault comes first, and the others are folded under it. */
export function Results({ report, actions }: { report: Report; actions?: Actions }): JSX.Element {
  const t = useText();
  const { error, own_tests, shown } = report;
  const lead = actions ? leadOf(report) : "";
  const rows = shown.functions.flatMap(({ name, counts }) => {
    const [key, result] = [`function ${name}`, report.functions[name]];
    const folded = !!actions && (key !== lead || !!error);
    return result ? (
      <FunctionResult key={key} {...{ name, counts, result, folded, actions }} />
    ) : (
      []
    );
  });
  if ((rows.length > 0 || !error) && (report.window || report.criteria.interface === false)) {
    rows.push(<WindowResult key="window" window={report.window} />);
  }
  if ((rows.length > 0 || !error) && own_tests && shown.own_tests) {
    const folded = !!actions && (lead ? lead !== "tests" : !shown.asks_tests);
    rows.push(
      <OwnTestsResult
        key="tests"
        tests={own_tests}
        nudges={shown.nudges}
        {...{ folded, actions }}
      />,
    );
  }
  rows.sort((a, b) => Number(b.key === lead) - Number(a.key === lead));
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
      {rows.length > 0 && <ul class="functions">{rows}</ul>}
      <Notes notes={shown.notes} />
      <Output title={t("workshop.output.file")} text={report.output} open={!!actions} />
      {!error && shown.asks_comments && (
        <p class="note">{t("marking.criteria.comments", { count: report.criteria.comments })}</p>
      )}
    </div>
  );
}
