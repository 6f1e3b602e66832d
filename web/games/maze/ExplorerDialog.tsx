import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { explain, useText } from "../../shared/engine/catalogue";
import { ask, type Reply } from "../../shared/engine/client";
import type { MazeStep, MazeView, XY } from "../../shared/engine/views";
import { Dialog } from "../../shared/ui/Dialog";
import { Choice } from "../../shared/ui/fields";
import { Stepper } from "../../shared/ui/Stepper";
import { Words } from "../../shared/ui/Words";
import { Run } from "./layers";
import { MazeBoard } from "./MazeBoard";

const EXPLORERS = ["flood", "depth", "wall"] as const;
const STEP_MS = 280;

interface ReplayProps {
  who: string;
  view: MazeView;
  /** Those that there were before the first step. */
  stars: XY[];
  steps: MazeStep[];
}

function Replay({ who, view, stars, steps }: ReplayProps): JSX.Element {
  const t = useText();
  const last = steps.at(-1);
  const animated = useMemo(() => last && [last], [last]);
  const hits = steps.filter(({ hit }) => hit).length;
  const visited = new Set(steps.map(({ to }) => String(to)));
  const left = stars.filter((star) => !visited.has(String(star)));
  const taken = stars.length - left.length;
  return (
    <figure>
      <figcaption>
        <strong>{who}</strong>
        {stars.length > 0 && (
          <span>{t("page.explorer.stars", { taken, count: stars.length })}</span>
        )}
        <span>{t("page.explorer.tally", { hits, steps: steps.length })}</span>
      </figcaption>
      <MazeBoard
        view={{ ...view, position: last?.to ?? view.start }}
        walls={view.review?.walls}
        stars={left}
        steps={animated}
      >
        <Run steps={steps} />
      </MazeBoard>
    </figure>
  );
}

/** An explorer's run on a finished maze, step by step, beside the player's. */
export function ExplorerDialog({ code, view }: { code: string; view: MazeView }): JSX.Element {
  const t = useText();
  const [explorer, setExplorer] = useState<(typeof EXPLORERS)[number]>("flood");
  const [run, setRun] = useState<Reply<"maze.explore"> | null>(null);
  const [problem, setProblem] = useState("");
  const [shown, setShown] = useState(0);
  useEffect(() => {
    ask("maze.explore", { code, explorer }).then(
      (reply) => {
        setRun(reply);
        setShown(0);
      },
      (error: unknown) => setProblem(explain(error)),
    );
  }, [code, explorer]);
  const steps = run?.steps ?? [];
  const stars = run?.stars ?? [];
  const over = run !== null && shown === steps.length;
  return (
    <Dialog large title={t("page.explorers")}>
      <Choice
        label={t("page.explorer.choice")}
        value={explorer}
        options={EXPLORERS.map((value) => ({ value, text: t(`page.explorer.${value}`) }))}
        onChange={setExplorer}
      />
      <div class="boards pair">
        <Replay
          who={t("page.explorer.you")}
          view={view}
          stars={stars}
          steps={view.review?.steps ?? []}
        />
        <Replay
          who={t("page.explorer.it")}
          view={view}
          stars={stars}
          steps={steps.slice(0, shown)}
        />
      </div>
      <Words class="commentary short">
        {problem || (over ? run.text : t(`page.explorer.${explorer}_detail`))}
      </Words>
      <Stepper step={shown} count={steps.length} everyMs={STEP_MS} onStep={setShown} />
    </Dialog>
  );
}
