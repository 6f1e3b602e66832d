import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { range } from "../../shared/board/geometry";
import { reporting, useText } from "../../shared/engine/catalogue";
import { Button, classes } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Problem } from "../../shared/ui/fields";
import { deskOf } from "../desk/desk";
import { recordsOf } from "../desk/results";
import { libraryCount, startNew, usualCategory } from "../desk/start";
import type { Category, NewOptions } from "../protocol";
import { CategoryFields, ModeChoice, nearest } from "./CategoryFields";
import { Records } from "./Records";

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

export function NewDialog({ game }: { game: string }): JSX.Element {
  const t = useText();
  const { modes, NewFields, Starters } = deskOf(game).game;
  const [category, setCategory] = useState(() => usualCategory(game));
  const [options, setOptions] = useState<NewOptions>({});
  const [problem, setProblem] = useState("");
  const start = (wanted: Category & NewOptions, number?: number): void => {
    setProblem("");
    reporting(() => startNew(wanted, number), setProblem);
  };
  return (
    <Dialog wide title={t("page.new.title")}>
      <ModeChoice
        modes={modes}
        value={category.mode}
        onChange={(mode) => setCategory(nearest({ ...category, mode }))}
      />
      <CategoryFields category={category} onChange={setCategory}>
        {NewFields && (
          <NewFields options={{ ...options, mode: category.mode }} onChange={setOptions} />
        )}
      </CategoryFields>
      <div class="field launch">
        <Button kind="primary" icon="play" onClick={() => start({ ...options, ...category })}>
          {t("page.new.random")}
        </Button>
        <Records category={category} />
      </div>
      <Problem text={problem} />
      {libraryCount(category) > 0 && (
        <Library category={category} onPick={(number) => start(category, number)} />
      )}
      {Starters && <Starters category={category} />}
    </Dialog>
  );
}
