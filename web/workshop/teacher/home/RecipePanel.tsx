import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { settings } from "../../../shared/storage/settings";
import { Button } from "../../../shared/ui/Button";
import { Dialog, showDialog } from "../../../shared/ui/Dialog";
import { download } from "../../../shared/ui/download";
import { Problem, Switch } from "../../../shared/ui/fields";
import { useStore } from "../../../shared/ui/store";
import { builtIn } from "../../course/contents";
import type { Task } from "../../course/exercises";
import { forFileName } from "../../course/naming";
import { useRunning } from "../../python/useRunning";
import { Scale } from "../class/Scale";
import { classMarkedWith } from "../classes";
import { term } from "../term/term";
import { classPageOf } from "./making";
import {
  changeRecipe,
  choose,
  chosenTasks,
  isUnsaved,
  RECIPE_ENDING,
  recipe,
  writeRecipe,
} from "./recipe";
import { scaledGroupOf, scaleOf } from "./scales";

function ScaleDialog({ task }: { task: Task }): JSX.Element {
  useStore(classMarkedWith(task));
  useStore(term);
  const group = scaledGroupOf(task);
  const scale = JSON.stringify(scaleOf(group));
  const [before] = useState(scale);
  useEffect(() => (scale === before ? undefined : changeRecipe({})), [scale]);
  return (
    <Dialog title={task.title}>
      <Scale group={group} />
    </Dialog>
  );
}

function Chosen({ tasks }: { tasks: Task[] }): JSX.Element {
  const t = useText();
  const move = (id: string, rank: number): void => {
    const chosen = tasks.map((task) => task.id).filter((other) => other !== id);
    chosen.splice(rank, 0, id);
    changeRecipe({ chosen });
  };
  const line = (task: Task, rank: number): JSX.Element => {
    const { id, title } = task;
    return (
      <li key={id}>
        <span class="grow">
          {rank + 1}. {title}
        </span>
        <Button
          kind="quiet"
          icon="up"
          label={t("workshop.recipe.earlier", { title })}
          disabled={rank === 0}
          onClick={() => move(id, rank - 1)}
        />
        <Button
          kind="quiet"
          icon="settings"
          label={t("workshop.recipe.scale", { title })}
          onClick={() => showDialog(<ScaleDialog task={task} />)}
        />
        <Button
          kind="quiet"
          icon="close"
          label={t("workshop.recipe.remove", { title })}
          onClick={() => choose(id, false)}
        />
      </li>
    );
  };
  return <ol class="chosen">{tasks.map(line)}</ol>;
}

function Sequences(): JSX.Element {
  const t = useText();
  const { language } = settings.value;
  return (
    <>
      <p class="note">{t("workshop.recipe.empty")}</p>
      {builtIn.sequences.map(({ title, exercises }) => (
        <Button
          key={title.fr}
          onClick={() =>
            changeRecipe({ title: recipe.value.title || title[language], chosen: exercises })
          }
        >
          {title[language]}
        </Button>
      ))}
    </>
  );
}

/** "Make my class's page". */
export function RecipePanel(): JSX.Element {
  const t = useText();
  const current = useStore(recipe);
  const unsaved = useStore(isUnsaved);
  const making = useRunning<void>();
  const tasks = chosenTasks();
  const name = forFileName(current.title) || t("workshop.recipe.name");
  const savePage = (): void =>
    making.start(async (signal) =>
      download(`${name}.html`, await classPageOf(current, tasks, signal)),
    );
  const saveRecipe = (): void => {
    download(name + RECIPE_ENDING, writeRecipe());
    isUnsaved.set(false);
  };
  return (
    <section class="card panel recipe">
      <h2>{t("workshop.recipe")}</h2>
      {tasks.length > 0 ? <Chosen tasks={tasks} /> : <Sequences />}
      <label class="field">
        {t("workshop.recipe.title")}
        <input
          type="text"
          maxLength={100}
          value={current.title}
          onInput={({ currentTarget }) => changeRecipe({ title: currentTarget.value })}
        />
      </label>
      <label class="field">
        {t("workshop.recipe.words")}
        <textarea
          rows={2}
          value={current.words}
          onInput={({ currentTarget }) => changeRecipe({ words: currentTarget.value })}
        />
      </label>
      <Switch
        label={t("workshop.recipe.graded")}
        detail={t("workshop.recipe.graded.detail")}
        checked={current.graded}
        onChange={(graded) => changeRecipe({ graded })}
      />
      <Problem text={making.failure} />
      <Button kind="primary" icon="download" disabled={making.running} onClick={savePage}>
        {t(making.running ? "workshop.running" : "workshop.recipe.save_page")}
      </Button>
      <Button
        icon={unsaved || tasks.length === 0 ? "download" : "check"}
        disabled={tasks.length === 0}
        onClick={() => reporting(saveRecipe)}
      >
        {t("workshop.recipe.save")}
      </Button>
      <p class="note">{t("workshop.recipe.detail")}</p>
    </section>
  );
}
