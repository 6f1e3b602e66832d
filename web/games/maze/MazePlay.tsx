import type { JSX } from "preact";
import type { PlayProps } from "../../play/game";
import { useLineKeys } from "../../play/input/keys";
import { WalkArea } from "../../play/input/walking";
import { Ending, Legend } from "../../play/screen/Ending";
import { Counter, Layout } from "../../play/screen/Layout";
import { LearnButton } from "../../play/screen/LearnButton";
import { setAid } from "../../play/screen/MenuDialog";
import { Advice } from "../../play/screen/Tutorial";
import { HintArrow } from "../../shared/board/drawings";
import { type Direction, trail } from "../../shared/board/geometry";
import { Pad } from "../../shared/board/stepping";
import { useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { showDialog } from "../../shared/ui/Dialog";
import { edge, Passages, Run, SIDES } from "./board/layers";
import { MazeBoard } from "./board/MazeBoard";
import { SENTENCES } from "./board/sentences";
import { ExplorerDialog } from "./ExplorerDialog";
import type { MazePlayed } from "./protocol";

const KEYS: Record<string, string> = { h: "hint", r: "again" };

export function MazePlay(props: PlayProps<MazePlayed>): JSX.Element {
  const { session, played, clock, coached, next } = props;
  const t = useText();
  const { view, hint } = played;
  const { review, known, mode } = view;
  const sentences = SENTENCES[mode];
  const bump = played.steps?.filter(({ hit }) => hit).at(-1);
  const step = (direction: Direction): void => session.move(direction);
  useLineKeys(session, KEYS);

  const board = (
    <WalkArea position={view.position} finished={view.finished} onStep={step}>
      <MazeBoard view={view} walls={review?.walls ?? known} steps={played.steps}>
        {review ? (
          <g class="reveal">
            <Run steps={review.steps} />
            <path class="path-best" d={trail(review.shortest, 16)} />
          </g>
        ) : (
          known && <Passages known={known} />
        )}
        {bump && <path key={view.hits} class="bump" d={edge(bump.from, bump.direction)} />}
        {hint && <HintArrow from={view.position} direction={hint.direction} />}
      </MazeBoard>
    </WalkArea>
  );
  const hitText = bump && t(sentences.hit);
  const note = review ? (
    <Ending session={session} title={t(sentences.end)}>
      <Legend
        lines={[
          ["path-walked", "M16 25h63", t("page.path.played")],
          ["path-best", "M8 25h87", mode === "exit" && t("page.path.shortest")],
          ["hit-cross", "m33 11 28 28m0-28L33 39", view.hits > 0 && t("page.path.hit")],
        ]}
      />
      <p>{review.text.join(" ")}</p>
    </Ending>
  ) : (
    <>
      <p>{played.error ?? hint?.text ?? hitText ?? t(sentences.goal)}</p>
      {played.moves === 0 && <LearnButton game="maze" />}
    </>
  );
  const moment = view.finished ? "done" : view.hits > 0 ? "hit" : "start";
  const advice = coached && (
    <Advice title={t(sentences.coach)}>{t(sentences.advice[moment])}</Advice>
  );
  const tools = (
    <div class="walk-tools">
      {!coached && (
        <div class="helpers">
          <Button icon="hint" onClick={() => session.move("hint")}>
            {t("page.hint")}
          </Button>
          <Button
            icon="pencil"
            pressed={played.options.chalk}
            onClick={() => setAid(session, "chalk", !played.options.chalk)}
          >
            {t("page.maze.chalk")}
          </Button>
        </div>
      )}
      <Pad directions={SIDES} onStep={step} />
      {mode === "exit" && (
        <Button
          class="again"
          icon="route"
          disabled={!view.can_walk_again}
          onClick={() => session.move("again")}
        >
          {t("page.maze.again")}
        </Button>
      )}
    </div>
  );
  const afterwards = (
    <div class="tool-row wide">
      {!coached && (
        <Button onClick={() => showDialog(<ExplorerDialog code={played.code} view={view} />)}>
          {t("page.explorers")}
        </Button>
      )}
      {next}
    </div>
  );
  const [x, y] = view.position;
  return (
    <Layout
      rows={view.height}
      counters={
        <>
          {mode === "stars" && !review && (
            <Counter label={t("page.maze.stars")}>
              {view.stars}/{view.stars + view.stars_left}
            </Counter>
          )}
          <Counter label={t("page.maze.hits")}>{view.hits}</Counter>
          {review && <Counter label={t("page.maze.par")}>{review.par}</Counter>}
          {clock}
        </>
      }
      board={board}
      note={advice || note}
      tone={
        review ? "won" : hint || coached ? "hint" : (played.error ?? hitText) ? "wrong" : undefined
      }
      finished={view.finished}
      tools={view.finished ? afterwards : tools}
      said={t(sentences.said, { x, y, hits: view.hits, left: view.stars_left })}
    />
  );
}
