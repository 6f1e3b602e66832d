import type { ComponentChildren, JSX } from "preact";
import { Drawing } from "../../shared/board/drawings";
import { useText } from "../../shared/engine/catalogue";
import { DailyResult } from "../daily/DailyResult";
import { timeText } from "../desk/clock";
import type { Session } from "../desk/session";
import { MEDAL } from "./Celebration";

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
    ...Object.entries(session.game.aids ?? {}).map(([aid, key]) => help[aid] && t(key)),
    help.second_try && t("page.help.second_try"),
  ].filter(Boolean);
  const time = timeText(elapsed_ms);
  return (
    <>
      <h2 class="outcome">
        <Drawing drawing={MEDAL} />
        {title} {session.setRecord && <mark>{t("page.end.record")}</mark>}
      </h2>
      <DailyResult session={session} />
      {children}
      <small class="effort">
        {used.length > 0
          ? t("page.end.aided", { time, help: used.join(", ") })
          : t("page.end.unaided", { time })}
      </small>
      {records}
      <small class="keyboard-only">{t("page.end.enter")}</small>
    </>
  );
}

/** What the lines on a finished board mean. Each has its class, its shape and, if shown, its name. */
export function Legend({ lines }: { lines: [string, string, string | false][] }): JSX.Element {
  return (
    <ul class="legend">
      {lines
        .filter(([, , name]) => name)
        .map(([kind, shape, name]) => (
          <li key={kind}>
            <svg viewBox="0 0 95 50" aria-hidden="true">
              <path class={kind} d={shape} />
            </svg>
            {name}
          </li>
        ))}
    </ul>
  );
}
