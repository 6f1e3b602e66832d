import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { XY } from "../../shared/board/geometry";
import { optionsOf, useText } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { Dialog } from "../../shared/ui/Dialog";
import { Choice } from "../../shared/ui/fields";
import { Stepper } from "../../shared/ui/Stepper";
import { Words } from "../../shared/ui/Words";
import { Run } from "./board/layers";
import { MazeBoard } from "./board/MazeBoard";
import type { MazeStep, MazeView } from "./board/view";

const DETAILS = {
  flood: "page.explorer.flood_detail",
  depth: "page.explorer.depth_detail",
  wall: "page.explorer.wall_detail",
} as const;
const EXPLORERS = {
  flood: "page.explorer.flood",
  depth: "page.explorer.depth",
  wall: "page.explorer.wall",
} as const;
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
  const [explorer, setExplorer] = useState<keyof typeof EXPLORERS>("flood");
  const [shown, setShown] = useState(0);
  const { steps, stars, text } = useMemo(
    () => ask("maze.explore", { code, explorer }),
    [code, explorer],
  );
  const choose = (other: typeof explorer): void => {
    setExplorer(other);
    setShown(0);
  };
  return (
    <Dialog large title={t("page.explorers")}>
      <Choice
        label={t("page.explorer.choice")}
        value={explorer}
        options={optionsOf(EXPLORERS)}
        onChange={choose}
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
      <Words class="commentary short">{shown === steps.length ? text : t(DETAILS[explorer])}</Words>
      <Stepper step={shown} count={steps.length} everyMs={STEP_MS} onStep={setShown} />
    </Dialog>
  );
}
