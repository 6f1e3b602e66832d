import type { JSX } from "preact";
import { LEVEL_NAMES, reporting, useText } from "../../shared/engine/catalogue";
import { settings } from "../../shared/storage/settings";
import { Button, classes } from "../../shared/ui/Button";
import { showDialog } from "../../shared/ui/Dialog";
import { Icon } from "../../shared/ui/Icon";
import { go } from "../../shared/ui/route";
import { goOnWith } from "../desk/start";
import { beginDay } from "./attempts";
import { DailyDialog } from "./DailyDialog";
import { MARK_NAMES } from "./Month";
import { useStanding } from "./useStanding";

/** A game's puzzle of the day, on the start screen: a leaf of a tear-off calendar. */
export function Today({ game }: { game: string }): JSX.Element {
  const t = useText();
  const { today, level, mark, shared, streak } = useStanding(game);
  const showCalendar = (): void => showDialog(<DailyDialog game={game} />);
  const open = (): void => {
    if (settings.value.projector) {
      go(`warmup/${game}/${today}`);
    } else if (shared) {
      showCalendar();
    } else {
      reporting(() => goOnWith(beginDay(game)));
    }
  };
  return (
    <div class={classes("today", shared && "done")}>
      <Button kind="quiet" class="today-puzzle" onClick={open}>
        <span class="leaf" aria-hidden="true">
          {shared ? <Icon name="check" /> : Number(today.slice(-2))}
        </span>
        <span>
          {t("page.daily")}{" "}
          <small>
            {t(LEVEL_NAMES[level])}
            {streak.days > 0 && ` · ${t("page.daily.streak", { count: streak.days })}`}
          </small>
          <span class="unseen">{mark !== "future" && `, ${t(MARK_NAMES[mark])}`}</span>
        </span>
      </Button>
      <Button
        kind="quiet"
        icon="calendar"
        label={t("page.daily.calendar")}
        onClick={showCalendar}
      />
    </div>
  );
}
