// One report, as the pupil and the teacher both see it.

import type { JSX } from "preact";
import { Icon, type IconName } from "../../shared/ui/Icon";
import { useText } from "../engine";
import type { Example, FunctionReport, Game, Report, Verdict } from "../report";
import { Figure } from "./Figure";
import { Inline } from "./Markdown";

const ICONS: Record<Verdict, IconName> = {
  right: "check",
  wrong: "close",
  missing: "minus",
  raised: "warning",
  too_slow: "history",
  unmarked: "minus",
};

export function VerdictTag({ verdict }: { verdict: Verdict }): JSX.Element {
  const t = useText();
  return (
    <span class={`verdict ${verdict}`}>
      <Icon name={ICONS[verdict]} />
      {t(`marking.verdict.${verdict}`)}
    </span>
  );
}

/** A call on a large grid is folded away. */
const LONGEST_SHOWN = 420;

/** Python source that goes to the next line between a grid's rows, rather than inside one. */
function Source({ text = "" }: { text?: string }): JSX.Element {
  return (
    <code>
      {text.split(/(?<=[\])], |\(\[(?=\[))/).map((row, rank) => (
        <span key={rank}>{row}</span>
      ))}
    </code>
  );
}

/** What the pupil's code printed, if anything. */
function Output(props: { title: string; text?: string; open: boolean }): JSX.Element | null {
  return props.text ? (
    <details class="output" open={props.open}>
      <summary>{props.title}</summary>
      <textarea readOnly aria-label={props.title} rows={6} value={props.text.trimEnd()} />
    </details>
  ) : null;
}

function Call({ python }: Pick<Example, "python">): JSX.Element {
  const t = useText();
  const parts = (["call", "expected", "got", "after"] as const).filter((part) => python[part]);
  const list = (
    <dl class="call">
      {parts.map((part) => (
        <div key={part}>
          <dt>{t(`marking.example.${part}`)}</dt>
          <dd>
            <Source text={python[part]} />
          </dd>
        </div>
      ))}
    </dl>
  );
  return python.call.length <= LONGEST_SHOWN ? (
    list
  ) : (
    <details>
      <summary>{t("workshop.show_call")}</summary>
      {list}
    </details>
  );
}

interface Shared {
  game: Game;
  /** Shows a line of the file, where there is an editor. */
  onLine?(line: number): void;
}

function LineLink({
  line,
  onLine,
}: { line?: number } & Pick<Shared, "onLine">): JSX.Element | null {
  const t = useText();
  return line && onLine ? (
    <button type="button" class="link" onClick={() => onLine(line)}>
      {t("workshop.go_to_line", { line })}
    </button>
  ) : null;
}

function FunctionResult(props: Shared & { name: string; result: FunctionReport }): JSX.Element {
  const { game, name, result, onLine } = props;
  const t = useText();
  return (
    <li data-function={name} data-verdict={result.verdict}>
      <div class="row">
        <h3>
          <code>{name}</code>
        </h3>
        <VerdictTag verdict={result.verdict} />
        {result.verdict !== "missing" && (
          <small>
            {t(result.docstring ? "marking.counts" : "marking.counts_undocumented", {
              count: result.assertions,
            })}
          </small>
        )}
      </div>
      {result.text && (
        <p>
          <Inline text={result.text} />
        </p>
      )}
      {result.example && (
        <div class="example">
          <Figure game={game} name={name} example={result.example} />
          <Call python={result.example.python} />
        </div>
      )}
      {result.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      <Output title={t("workshop.output.call")} text={result.example?.output} open={!!onLine} />
      <LineLink line={result.line} onLine={onLine} />
    </li>
  );
}

export function Results({ report, game, onLine }: Shared & { report: Report }): JSX.Element {
  const t = useText();
  const { error } = report;
  return (
    <div class="results" data-status={report.status}>
      {error ? (
        <div class="problem">
          <p>{error.text}</p>
          {error.source && <pre>{error.source}</pre>}
          <LineLink line={error.line} onLine={onLine} />
        </div>
      ) : (
        <ul class="functions">
          {Object.entries(report.functions).map(([name, result]) => (
            <FunctionResult key={name} game={game} name={name} result={result} onLine={onLine} />
          ))}
        </ul>
      )}
      {report.notes.map((note) => (
        <p key={note} class="note">
          <Inline text={note} />
        </p>
      ))}
      <Output title={t("workshop.output.file")} text={report.output} open={!!onLine} />
      {!error && (
        <p class="note">{t("marking.criteria.comments", { count: report.criteria.comments })}</p>
      )}
    </div>
  );
}
