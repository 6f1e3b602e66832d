import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LEVEL_NAMES, reporting, useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { closeDialog, Dialog } from "../../shared/ui/Dialog";
import { Problem } from "../../shared/ui/fields";
import { go } from "../../shared/ui/route";
import { describe } from "../desk/describe";
import { deskOf } from "../desk/desk";
import { goOnWith } from "../desk/start";
import { Copyable } from "../sharing/ShareDialog";
import { beginDay, viewOn } from "./attempts";
import { Month } from "./Month";
import type { Standing } from "./protocol";
import { useStanding } from "./useStanding";

function Levels({ levels }: Pick<Standing, "levels">): JSX.Element {
  const t = useText();
  return (
    <table class="by-level">
      <caption>{t("page.daily.levels")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("page.level")}</th>
          <th scope="col">{t("page.daily.count")}</th>
          <th scope="col">{t("page.daily.best")}</th>
          <th scope="col">{t("page.daily.mean")}</th>
        </tr>
      </thead>
      <tbody>
        {levels.map(({ level, count, best, mean }) => (
          <tr key={level}>
            <th scope="row">{t(LEVEL_NAMES[level])}</th>
            <td>{count}</td>
            <td>{best}</td>
            <td>{mean}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A game's calendar, open on `day` or else on today, with the streak and the results. */
export function DailyDialog(props: { game: string; day?: string }): JSX.Element {
  const t = useText();
  const { game } = props;
  const [chosen, setChosen] = useState(props.day);
  const [problem, setProblem] = useState("");
  const standing = useStanding(game, chosen);
  const { day, name, level, mark, status, shared, streak, levels } = standing;
  const view = useMemo(() => viewOn(game, day), [game, day]);
  const project = (): void => {
    closeDialog();
    go(`warmup/${game}/${day}`);
  };
  const verb = shared ? "page.daily.again" : mark === "begun" ? "page.continue" : "page.play";
  return (
    <Dialog title={t("page.daily.of", { game: t(deskOf(game).game.sentences.short) })}>
      <div class="almanac">
        <Month standing={standing} onChoose={setChosen} />
        <div class="chosen-day">
          <p class="streak">{streak.text}</p>
          <div aria-live="polite">
            <h3>{name}</h3>
            <small>{view ? describe(view) : t(LEVEL_NAMES[level])}</small>
            <p>{status}</p>
          </div>
          <div class="row">
            <Button
              kind={shared ? undefined : "primary"}
              icon={shared ? "restart" : "play"}
              onClick={() => reporting(() => goOnWith(beginDay(game, day)), setProblem)}
            >
              {t(verb)}
            </Button>
            <Button icon="project" onClick={project}>
              {t("page.daily.project")}
            </Button>
          </div>
          {problem && <Problem text={problem} />}
          {shared && <Copyable key={day} label={t("page.daily.result")} text={shared} />}
        </div>
        {levels.length > 0 && <Levels levels={levels} />}
      </div>
    </Dialog>
  );
}
