// A failing call, in words and on its board.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { STAGES } from "../../games/workshop";
import { useText } from "../../shared/engine/catalogue";
import type { Example, Passage } from "../../shared/replay/stage";

const PARTS = {
  call: "marking.example.call",
  expected: "marking.example.expected",
  got: "marking.example.got",
  after: "marking.example.after",
} as const;

/** A longer value is folded away. */
const LONGEST_SHOWN = 420;

/** Python source that goes to the next line between a grid's rows, rather than inside one. */
function Source({ text = "" }: { text?: string }): JSX.Element {
  return (
    <code>
      {text.split(/(?<=[\])], |\(\[(?=\[)|[:=] (?=\[\[))/).map((row, rank) => (
        <span key={rank}>{row}</span>
      ))}
    </code>
  );
}

/** What the pupil's code printed, if anything. */
export function Output(props: { title: string; text?: string; open: boolean }): JSX.Element | null {
  return props.text ? (
    <details class="output" open={props.open}>
      <summary>{props.title}</summary>
      <textarea readOnly aria-label={props.title} rows={6} value={props.text.trimEnd()} />
    </details>
  ) : null;
}

function Part({ name, text }: { name: keyof typeof PARTS; text: string }): JSX.Element {
  const t = useText();
  const source = <Source text={text} />;
  return (
    <div>
      <dt>{t(PARTS[name])}</dt>
      <dd>
        {text.length <= LONGEST_SHOWN ? (
          source
        ) : (
          <details>
            <summary>{t("workshop.show_value", { count: text.length })}</summary>
            {source}
          </details>
        )}
      </dd>
    </div>
  );
}

/** The faulty line, under those that lead to it. */
function Screen({ passage }: { passage: Passage }): JSX.Element {
  const t = useText();
  const { first, total, lines, faulty, expected } = passage;
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => element.current?.scrollTo(0, faulty ? 1e4 : 0), [passage]);
  const last = Math.min(total, first + lines.length - 1);
  const title =
    total > 0 ? t("workshop.passage", { first, last, total }) : t("workshop.passage.empty");
  const lineAt = (text: string, number: number): JSX.Element =>
    number === faulty ? (
      <mark key={number}>
        <span class="unseen">{t("workshop.passage.faulty")}</span>
        {number > total ? <i>{t("marking.example.no_more")}</i> : text || " "}
      </mark>
    ) : (
      <span key={number}>{text || " "}</span>
    );
  return (
    <div class="passage">
      <small>{title}</small>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard */}
      <section ref={element} tabIndex={0} aria-label={title}>
        <pre>{lines.map((text, rank) => lineAt(text, first + rank))}</pre>
      </section>
      {expected !== undefined && (
        <dl class="call">
          <Part name="expected" text={expected} />
        </dl>
      )}
    </div>
  );
}

/** The call, and what it should give and gave. */
export function Call({ example }: { example: Example }): JSX.Element {
  const { python, passage, dialogue } = example;
  const texts: Partial<typeof python> = passage ? { call: dialogue?.call ?? python.call } : python;
  return (
    <div>
      <dl class="call">
        {(["call", "expected", "got", "after"] as const).map(
          (name) => texts[name] && <Part key={name} name={name} text={texts[name]} />,
        )}
      </dl>
      {passage && <Screen passage={passage} />}
    </div>
  );
}

/** Which line is the pupil's path, and which the right one. */
export function Legend({ got, best }: { got: boolean; best: boolean }): JSX.Element {
  const t = useText();
  const key = (kind: string, text: string): JSX.Element => (
    <li>
      <svg viewBox="0 0 95 50" aria-hidden="true">
        <path class={kind} d="M8 25h80" />
      </svg>
      {text}
    </li>
  );
  return (
    <ul class="legend">
      {got && key("path-played", t("workshop.figure.got"))}
      {best && key("path-best", t("workshop.figure.right"))}
    </ul>
  );
}

export function Figure({ example }: { example: Example }): JSX.Element | null {
  const board = STAGES[example.board ?? ""]?.figure(example);
  const [grid] = example.arguments;
  const rows = Array.isArray(grid) && Array.isArray(grid[0]) ? grid.length : 1;
  return board ? (
    <figure class="drawn">
      <div style={{ "--rows": rows }}>{board}</div>
      <figcaption>
        <Legend got={example.path.length > 0} best={example.right_path.length > 0} />
      </figcaption>
    </figure>
  ) : null;
}
