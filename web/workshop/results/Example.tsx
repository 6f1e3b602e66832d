// A failing call, in words and on its board.

import type { JSX } from "preact";
import { STAGES } from "../../games/workshop";
import { useText } from "../../shared/engine/catalogue";
import type { Example } from "../../shared/replay/stage";

const PARTS = {
  call: "marking.example.call",
  expected: "marking.example.expected",
  got: "marking.example.got",
  after: "marking.example.after",
} as const;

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
export function Output(props: { title: string; text?: string; open: boolean }): JSX.Element | null {
  return props.text ? (
    <details class="output" open={props.open}>
      <summary>{props.title}</summary>
      <textarea readOnly aria-label={props.title} rows={6} value={props.text.trimEnd()} />
    </details>
  ) : null;
}

export function Call({ python }: Pick<Example, "python">): JSX.Element {
  const t = useText();
  const parts = (["call", "expected", "got", "after"] as const).filter((part) => python[part]);
  const list = (
    <dl class="call">
      {parts.map((part) => (
        <div key={part}>
          <dt>{t(PARTS[part])}</dt>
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
