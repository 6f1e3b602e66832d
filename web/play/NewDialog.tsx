import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { explain, useText } from "../shared/engine/catalogue";
import { ask } from "../shared/engine/client";
import type { Wanted } from "../shared/engine/protocol";
import type { GameName } from "../shared/engine/views";
import { Button, classes } from "../shared/ui/Button";
import { Dialog } from "../shared/ui/Dialog";
import { Problem, Select, Switch } from "../shared/ui/fields";
import { range } from "../shared/ui/Grid";
import { CategoryFields, usualCategory } from "./CategoryFields";
import { Records } from "./Records";
import { type Category, recordsOf } from "./results";
import { libraryCount, showFresh, startNew } from "./start";

const ALGORITHMS = ["wilson", "backtracker", "kruskal"] as const;
const LOOPS = [0, 10, 20, 30, 50];
const BY_LEVEL = -1;
/** The starter grids are offered beside puzzles of their own sizes. */
const LARGEST_STARTER = 8;

type Extras = Pick<Wanted, "algorithm" | "loops" | "allow_duplicates">;

function Library({
  category,
  onPick,
}: {
  category: Category;
  onPick(number: number): void;
}): JSX.Element {
  const t = useText();
  const { solved } = recordsOf(category);
  return (
    <fieldset class="field">
      <legend>{t("page.library", { solved: solved.length })}</legend>
      <div class="library">
        {range(libraryCount(category)).map((index) => {
          const number = index + 1;
          const done = solved.includes(number);
          return (
            <Button
              key={number}
              class={classes(done && "solved")}
              icon={done ? "check" : undefined}
              label={t(done ? "page.library.solved" : "page.library.number", { number })}
              onClick={() => onPick(number)}
            >
              {number}
            </Button>
          );
        })}
      </div>
    </fieldset>
  );
}

function MazeExtras({
  extras,
  onChange,
}: {
  extras: Extras;
  onChange(extras: Extras): void;
}): JSX.Element {
  const t = useText();
  return (
    <div class="fields">
      <Select
        label={t("page.maze.algorithm")}
        value={extras.algorithm ?? ALGORITHMS[0]}
        options={ALGORITHMS.map((value) => ({ value, text: t(`page.algorithm.${value}`) }))}
        onChange={(algorithm) => onChange({ ...extras, algorithm })}
      />
      <Select
        label={t("page.maze.loops")}
        value={extras.loops ?? BY_LEVEL}
        options={[
          { value: BY_LEVEL, text: t("page.maze.loops_by_level") },
          ...LOOPS.map((value) => ({ value, text: t("page.percent", { value }) })),
        ]}
        onChange={(loops) => onChange({ ...extras, loops: loops === BY_LEVEL ? undefined : loops })}
      />
    </div>
  );
}

export function NewDialog({ game }: { game: GameName }): JSX.Element {
  const t = useText();
  const [category, setCategory] = useState(() => usualCategory(game));
  const [extras, setExtras] = useState<Extras>({});
  const [problem, setProblem] = useState("");
  const attempt = (work: Promise<void>): void => {
    setProblem("");
    work.catch((error: unknown) => setProblem(explain(error)));
  };
  return (
    <Dialog title={t("page.new.title")}>
      <CategoryFields category={category} onChange={setCategory}>
        {game === "maze" && <MazeExtras extras={extras} onChange={setExtras} />}
        {game === "binero" && (
          <Switch
            label={t("page.allow_duplicates")}
            checked={extras.allow_duplicates ?? false}
            onChange={(allow_duplicates) => setExtras({ allow_duplicates })}
          />
        )}
      </CategoryFields>
      <div class="field launch">
        <Button
          kind="primary"
          icon="play"
          onClick={() => attempt(startNew({ ...category, ...extras }))}
        >
          {t("page.new.random")}
        </Button>
        <Records category={category} />
      </div>
      <Problem text={problem} />
      {libraryCount(category) > 0 && (
        <Library category={category} onPick={(number) => attempt(startNew(category, number))} />
      )}
      {game === "binero" && category.rows <= LARGEST_STARTER && (
        <fieldset class="field">
          <legend>{t("page.starters")}</legend>
          <div class="fields">
            {[1, 2, 3].map((number) => (
              <Button
                key={number}
                onClick={() => attempt(ask("starter", { number }).then(showFresh))}
              >
                grille_{number}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
    </Dialog>
  );
}
