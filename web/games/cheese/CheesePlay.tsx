import type { JSX } from "preact";
import { restart } from "../../play/desk/start";
import type { PlayProps } from "../../play/game";
import { HISTORY_KEYS, useLineKeys } from "../../play/input/keys";
import { WalkArea } from "../../play/input/walking";
import { Ending, Legend } from "../../play/screen/Ending";
import { HistoryButtons } from "../../play/screen/HistoryButtons";
import { Counter, Layout } from "../../play/screen/Layout";
import { LearnButton } from "../../play/screen/LearnButton";
import { Advice } from "../../play/screen/Tutorial";
import { type Direction, toXY } from "../../shared/board/geometry";
import { Pad } from "../../shared/board/stepping";
import { useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { go } from "../../shared/ui/route";
import { CheeseBoard } from "./board/CheeseBoard";
import type { CheesePlayed } from "./protocol";

const ADVICE = {
  start: "page.coach.cheese_start",
  trapped: "page.coach.cheese_trapped",
  perfect: "page.coach.cheese_perfect",
} as const;

const KEYS: Record<string, string> = { ...HISTORY_KEYS, backspace: "undo", h: "hint" };

export function CheesePlay(props: PlayProps<CheesePlayed>): JSX.Element {
  const { session, played, clock, coached, next } = props;
  const t = useText();
  const { view, hint } = played;
  const { review } = view;
  const step = (direction: Direction): void => session.move(direction);
  useLineKeys(session, KEYS);

  const sumGoal = view.minimise ? "page.cheese.goal_least" : "page.cheese.goal_most";
  const goal = view.weighted || view.minimise ? sumGoal : "page.cheese.goal";
  const note = review ? (
    <Ending session={session} title={t(review.perfect ? "page.end.perfect" : "page.end.trapped")}>
      <Legend
        lines={[
          ["path-played", "M4 25h87", t("page.path.played")],
          ["path-best", "M8 25h87", !review.perfect && t("page.path.best")],
        ]}
      />
      <p>{review.text[0]}</p>
      {review.mistakes.map(({ step, text }) => (
        <p key={step} class="mistake">
          {text}
        </p>
      ))}
      <p>{review.text.slice(1).join(" ")}</p>
    </Ending>
  ) : (
    <>
      <p>{played.error ?? hint?.text ?? t(goal)}</p>
      {played.moves === 0 && <LearnButton game="cheese" />}
    </>
  );
  const moment = review ? (review.perfect ? "perfect" : "trapped") : "start";
  const advice = coached && <Advice title={t("page.coach.cheese")}>{t(ADVICE[moment])}</Advice>;
  const tools = (
    <>
      <div class="tool-row wide">
        <Button icon="hint" onClick={() => session.move("hint")}>
          {t("page.hint")}
        </Button>
        <HistoryButtons session={session} played={played} />
      </div>
      <Pad directions={["down", "right"]} onStep={step} />
    </>
  );
  const afterwards = (
    <div class="tool-row wide">
      <Button onClick={() => restart(session)}>{t("page.try_again")}</Button>
      {!coached && (
        <Button onClick={() => go(`lesson/${played.code}`)}>{t("page.cheese.lesson")}</Button>
      )}
      {next}
    </div>
  );
  const [row, column] = view.position;
  return (
    <Layout
      rows={view.height}
      counters={
        <>
          <Counter label={t(view.weighted ? "page.cheese.sum" : "page.cheese.score")}>
            {view.score}
          </Counter>
          {view.best !== undefined && <Counter label={t("page.cheese.best")}>{view.best}</Counter>}
          {clock}
        </>
      }
      board={
        <WalkArea position={toXY(view.position)} finished={view.finished} onStep={step}>
          <CheeseBoard view={view} hint={hint?.direction} />
        </WalkArea>
      }
      note={advice || note}
      tone={review?.perfect ? "won" : hint || coached ? "hint" : played.error ? "wrong" : undefined}
      finished={view.finished}
      tools={view.finished ? afterwards : tools}
      said={t("page.cheese.said", { row, column, score: view.score })}
    />
  );
}
