import type { ComponentChildren, JSX } from "preact";
import { useText } from "../shared/engine/catalogue";
import { timeText } from "./clock";
import type { Session } from "./session";

interface Props {
  session: Session;
  title: string;
  children?: ComponentChildren;
  /** Shown under the time. */
  records?: ComponentChildren;
}

/** The note of a finished game: its own result, then the time and the help that was used. */
export function Ending({ session, title, children, records }: Props): JSX.Element {
  const t = useText();
  const { help, elapsed_ms } = session.played.value;
  const used = [
    help.hints > 0 && t("page.help.hints", { count: help.hints }),
    help.chalk && t("page.help.chalk"),
    help.error_marks && t("page.help.error_marks"),
    help.second_try && t("page.help.second_try"),
  ].filter(Boolean);
  const time = timeText(elapsed_ms);
  return (
    <>
      <h2>
        {title} {session.setRecord && <mark>{t("page.end.record")}</mark>}
      </h2>
      {children}
      <small>
        {used.length > 0
          ? t("page.end.aided", { time, help: used.join(", ") })
          : t("page.end.unaided", { time })}
      </small>
      {records}
      <small class="keyboard-only">{t("page.end.enter")}</small>
    </>
  );
}

const SAMPLES = {
  "path-played": "M4 25h87",
  "path-walked": "M16 25h63",
  "path-best": "M8 25h87",
  fault: "m33 11 28 28m0-28L33 39",
};

/** What the lines on a finished board mean. */
export function Legend({
  items,
}: {
  items: Partial<Record<keyof typeof SAMPLES, string | false>>;
}): JSX.Element {
  const kinds = Object.keys(items) as (keyof typeof SAMPLES)[];
  return (
    <ul class="legend">
      {kinds
        .filter((kind) => items[kind])
        .map((kind) => (
          <li key={kind}>
            <svg viewBox="0 0 95 50" aria-hidden="true">
              <path class={kind} d={SAMPLES[kind]} />
            </svg>
            {items[kind]}
          </li>
        ))}
    </ul>
  );
}
