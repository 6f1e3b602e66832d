import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { showDialog } from "../../shared/ui/Dialog";
import { deskOf } from "../desk/desk";
import type { Session } from "../desk/session";
import { dayOf } from "./attempts";
import { DailyDialog } from "./DailyDialog";
import { useStanding } from "./useStanding";

function Result({ game, day }: { game: string; day: string }): JSX.Element {
  const t = useText();
  const { shared, streak } = useStanding(game, day);
  const [copied, setCopied] = useState(false);
  const showCalendar = (): void => showDialog(<DailyDialog game={game} day={day} />);
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // The calendar shows the text, and can copy it where there is no clipboard.
      showCalendar();
    }
  };
  return (
    <div class="day-result">
      <p>{streak.text}</p>
      {shared && (
        <Button icon={copied ? "check" : "copy"} onClick={() => copy(shared)}>
          {t("page.daily.copy")}
        </Button>
      )}
      <Button icon="calendar" label={t("page.daily.calendar")} onClick={showCalendar} />
      <span class="unseen">{copied && t("page.share.copied")}</span>
    </div>
  );
}

/** At the end of a puzzle of the day: the streak, and the result to copy. Nothing for any other. */
export function DailyResult({ session }: { session: Session }): JSX.Element | null {
  const game = session.game.name;
  // A warm-up is at no desk, and must not show the class whose browser this is.
  const isOwn = deskOf(game).session.value === session;
  const day = useMemo(() => isOwn && dayOf(session.played.value), [session]);
  return day ? <Result game={game} day={day} /> : null;
}
