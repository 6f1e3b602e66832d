import type { JSX } from "preact";
import { Ending, Legend } from "../../play/Ending";
import { useLineKeys } from "../../play/keys";
import { Counter, Layout, type PlayProps } from "../../play/Layout";
import { LearnButton } from "../../play/LearnButton";
import { setOption } from "../../play/MenuDialog";
import { HintArrow, Pad, WalkArea } from "../../play/walking";
import { useText } from "../../shared/engine/catalogue";
import type { Direction, MazeView, WalkHint } from "../../shared/engine/views";
import { Button } from "../../shared/ui/Button";
import { showDialog } from "../../shared/ui/Dialog";
import { trail } from "../../shared/ui/drawings";
import { ExplorerDialog } from "./ExplorerDialog";
import { edge, Passages, Run, SIDES } from "./layers";
import { MazeBoard } from "./MazeBoard";

const KEYS: Record<string, string> = { h: "hint", r: "again" };

export function MazePlay({
  session,
  played,
  view,
  clock,
  coach,
  next,
}: PlayProps<MazeView>): JSX.Element {
  const t = useText();
  const { review, known, mode } = view;
  const hint = played.hint as WalkHint | undefined;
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
  const hitText = bump && t(`page.maze.hit_${mode}`);
  const note = review ? (
    <Ending session={session} title={t(`page.end.${mode}`)}>
      <Legend
        items={{
          "path-walked": t("page.path.played"),
          "path-best": mode === "exit" && t("page.path.shortest"),
          fault: view.hits > 0 && t("page.path.hit"),
        }}
      />
      <p>{review.text.join(" ")}</p>
    </Ending>
  ) : (
    <>
      <p>{played.error ?? hint?.text ?? hitText ?? t(`page.maze.goal_${mode}`)}</p>
      {played.moves === 0 && <LearnButton game="maze" />}
    </>
  );
  const tools = (
    <div class="walk-tools">
      {!coach && (
        <div class="helpers">
          <Button icon="hint" onClick={() => session.move("hint")}>
            {t("page.hint")}
          </Button>
          <Button
            icon="pencil"
            pressed={played.options.chalk}
            onClick={() => setOption(session, { chalk: !played.options.chalk })}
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
      {!coach && (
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
      note={coach ?? note}
      tone={
        review ? "won" : hint || coach ? "hint" : (played.error ?? hitText) ? "wrong" : undefined
      }
      finished={view.finished}
      tools={view.finished ? afterwards : tools}
      said={t(`page.maze.said_${mode}`, { x, y, hits: view.hits, left: view.stars_left })}
    />
  );
}
