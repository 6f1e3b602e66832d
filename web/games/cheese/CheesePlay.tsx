import type { JSX } from "preact";
import { Ending, Legend } from "../../play/Ending";
import { HistoryButtons } from "../../play/HistoryButtons";
import { HISTORY_KEYS, useLineKeys } from "../../play/keys";
import { Counter, Layout, type PlayProps } from "../../play/Layout";
import { LearnButton } from "../../play/LearnButton";
import { Pad, WalkArea } from "../../play/walking";
import { useText } from "../../shared/engine/catalogue";
import type { CheeseView, Direction, WalkHint } from "../../shared/engine/views";
import { Button } from "../../shared/ui/Button";
import { toXY } from "../../shared/ui/Grid";
import { go } from "../../shared/ui/route";
import { CheeseBoard } from "./CheeseBoard";

const KEYS: Record<string, string> = { ...HISTORY_KEYS, backspace: "undo", h: "hint" };

export function CheesePlay({
  session,
  played,
  view,
  clock,
  coach,
  next,
}: PlayProps<CheeseView>): JSX.Element {
  const t = useText();
  const { review } = view;
  const hint = played.hint as WalkHint | undefined;
  const step = (direction: Direction): void => session.move(direction);
  useLineKeys(session, KEYS);

  const sumGoal = view.minimise ? "page.cheese.goal_least" : "page.cheese.goal_most";
  const goal = view.weighted || view.minimise ? sumGoal : "page.cheese.goal";
  const note = review ? (
    <Ending session={session} title={t(review.perfect ? "page.end.perfect" : "page.end.trapped")}>
      <Legend
        items={{
          "path-played": t("page.path.played"),
          "path-best": !review.perfect && t("page.path.best"),
        }}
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
      <Button
        icon="restart"
        label={t("page.try_again")}
        onClick={() => session.act({ line: "restart" })}
      />
      {!coach && (
        <Button onClick={() => go(`lesson/${played.code}`)}>{t("page.cheese.lesson")}</Button>
      )}
      {next}
    </div>
  );
  const [row, column] = view.position;
  return (
    <Layout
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
      note={coach ?? note}
      tone={review?.perfect ? "won" : hint || coach ? "hint" : played.error ? "wrong" : undefined}
      finished={view.finished}
      tools={view.finished ? afterwards : tools}
      said={t("page.cheese.said", { row, column, score: view.score })}
    />
  );
}
