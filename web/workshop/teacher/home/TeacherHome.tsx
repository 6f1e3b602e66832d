import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { classes } from "../../../shared/ui/Button";
import { Problem } from "../../../shared/ui/fields";
import { useStore } from "../../../shared/ui/store";
import { type Chapter, chapters, detailsOf } from "../../course/chapters";
import { pupilsCopies, wholeExercises } from "../../course/exercises";
import { openPicked } from "../../course/opening";
import { PickButton, useDrop } from "../../files/FileInputs";
import type { Picked } from "../../files/picked";
import { RecipePanel } from "./RecipePanel";
import { choose, recipe } from "./recipe";
import "./home.css";

function Offered({ title, items }: Chapter): JSX.Element {
  const t = useText();
  const { chosen } = useStore(recipe);
  return (
    <section class="card panel offered">
      <h2>{title}</h2>
      <ul>
        {items.map((item) => (
          <li key={item.id}>
            <input
              type="checkbox"
              aria-label={t("workshop.recipe.choose", { title: item.title })}
              checked={chosen.includes(item.id)}
              onChange={({ currentTarget }) => choose(item.id, currentTarget.checked)}
            />
            <a href={`#${item.id}/teacher`} title={item.programme}>
              {item.title}
              <small>{detailsOf(item).join(" · ")}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Where a teacher sets exercises for a class, and goes on to mark them. */
export function TeacherHome(): JSX.Element {
  const t = useText();
  useStore(pupilsCopies.held);
  useStore(wholeExercises);
  const [problem, setProblem] = useState("");
  const open = (picked: Promise<Picked[]>): void => {
    setProblem("");
    const showExercise = (id: string): void => choose(id, true);
    reporting(async () => openPicked(await picked, undefined, showExercise), setProblem);
  };
  const over = useDrop(open);
  return (
    <div class="sheet stack">
      <section class={classes("card", "panel", over && "over")}>
        <div class="row">
          <p class="grow">{t("workshop.teacher.about")}</p>
          <PickButton onPick={open}>{t("workshop.open")}</PickButton>
          <PickButton folder onPick={open}>
            {t("workshop.course.open_folder")}
          </PickButton>
        </div>
        <Problem text={problem} />
      </section>
      <div class="teacher-home">
        <RecipePanel />
        <div class="chapters">
          {chapters().map((chapter) => (
            <Offered key={chapter.title} {...chapter} />
          ))}
        </div>
      </div>
    </div>
  );
}
