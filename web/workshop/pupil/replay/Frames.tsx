// What Python holds at one step of a recording: the calls under way, the variables, and the screen.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../../../shared/engine/catalogue";
import type { Call, Recording } from "../../../shared/replay/recording";
import { classes } from "../../../shared/ui/Button";

interface Props {
  recording: Recording;
  step: number;
}

/** Under that many calls, the rest of a deep recursion is only counted. */
const MOST_CALLS = 30;
const MOST_LINES = 200;

/** The call that is running, on top of those that wait for it. */
export function Stack({ recording, step }: Props): JSX.Element {
  const t = useText();
  const { calls, steps } = recording;
  const stack: Call[] = [];
  for (let call = calls[steps[step]?.call ?? -1]; call; call = calls[call.caller ?? -1]) {
    stack.push(call);
  }
  const title = t("workshop.replay.stack");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard
    <section class="call-stack" tabIndex={0} aria-label={title}>
      <small>{title}</small>
      <ol>
        {stack.slice(0, MOST_CALLS).map((call, rank) => (
          <li key={rank}>
            <code>
              {call.name}({call.arguments})
            </code>{" "}
            {rank > 0 && (
              <small>
                {t("workshop.replay.stack.waits", { line: stack[rank - 1]?.line ?? 0 })}
              </small>
            )}
          </li>
        ))}
      </ol>
      {stack.length > MOST_CALLS && (
        <small>{t("workshop.replay.stack.more", { count: stack.length - MOST_CALLS })}</small>
      )}
    </section>
  );
}

/** The variables of the call that is running, each object followed by its attributes. */
function variablesAt({ recording: { steps }, step }: Props): [string, string][] {
  const own = steps.slice(0, step + 1).filter(({ call }) => call === steps[step]?.call);
  const values = new Map(own.flatMap(({ variables = {} }) => Object.entries(variables)));
  const living = [...values].filter((entry): entry is [string, string] => entry[1] !== null);
  return living
    .filter(([name]) => !name.includes("."))
    .flatMap(([name, value]): [string, string][] => {
      const attributes = living.filter(([other]) => other.startsWith(`${name}.`));
      // What the attributes' rows say need not be said twice.
      const kind = attributes.length > 0 && value.match(/^([\p{L}\d_]+)\([\p{L}\d_]+=/u)?.[1];
      return [[name, kind || value], ...attributes];
    });
}

/** Those that the last line changed are marked. */
export function Variables(props: Props): JSX.Element | null {
  const t = useText();
  const now = props.recording.steps[props.step];
  const call = props.recording.calls[now?.call ?? -1];
  if (!now || !call) {
    return null;
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard
    <section class="variables" tabIndex={0} aria-label={t("workshop.replay.variables")}>
      <small>
        <code>{call.name}</code>, {t("workshop.replay.line", { line: now.line })}
      </small>
      <dl>
        {now.returns && (
          <div class="changed">
            <dt>return</dt> <dd>{now.returns}</dd>
          </div>
        )}
        {variablesAt(props).map(([name, value]) => (
          <div
            key={name}
            class={classes(
              now.variables?.[name] !== undefined && "changed",
              name.includes(".") && "attribute",
            )}
          >
            <dt>{name}</dt> <dd title={value}>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The end of what has been printed and typed so far. */
export function Printed({ recording, step }: Props): JSX.Element {
  const t = useText();
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => element.current?.scrollTo(0, element.current.scrollHeight), [step]);
  const text = recording.steps.slice(0, step + 1).map(({ prints = "" }) => prints);
  const title = t("workshop.replay.screen");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must scroll by keyboard
    <section ref={element} class="screen-so-far" tabIndex={0} aria-label={title}>
      <small>{title}</small>
      <pre>{text.join("").split("\n").slice(-MOST_LINES).join("\n")}</pre>
    </section>
  );
}
