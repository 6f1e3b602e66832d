import type { JSX } from "preact";
import { useText } from "../../../shared/engine/catalogue";
import { classes } from "../../../shared/ui/Button";
import { Problem } from "../../../shared/ui/fields";
import { useStore } from "../../../shared/ui/store";
import { type Chapter, chapters, detailsOf } from "../../course/chapters";
import { addOwn, holdsExercise, pupilsCopies, wholeExercises } from "../../course/exercises";
import { PickButton, useOpening } from "../../files/FileInputs";
import { gather } from "../../files/gather";
import type { Picked } from "../../files/picked";
import { isSavedMarking, openMarking } from "../saving";
import { passToTable } from "../term/dropping";
import { TERM_ADDRESS } from "../term/term";
import { openRecipeFile } from "./opening";
import { RecipePanel } from "./RecipePanel";
import { choose, isRecipe, recipe } from "./recipe";
import "./home.css";

/** Whatever is not the teacher's own is their pupils' work, which goes to the class's table. */
async function takeAtHome(picked: Picked[]): Promise<void> {
  const file = picked.length === 1 ? picked[0]?.file : undefined;
  if (file && isRecipe(file)) {
    await openRecipeFile(file);
  } else if (file && isSavedMarking(file)) {
    await openMarking(file);
  } else if (holdsExercise(await gather(picked))) {
    choose(addOwn(await gather(picked, true)), true);
  } else if (picked.length > 0) {
    passToTable(picked);
  }
}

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
  const { open, over, problem } = useOpening(takeAtHome);
  return (
    <div class="sheet stack">
      <section class={classes("card", "panel", over && "over")}>
        <div class="row">
          <p class="grow">{t("workshop.teacher.about")}</p>
          <a class="button primary" href={`#${TERM_ADDRESS}`}>
            {t("workshop.teacher.follow")}
          </a>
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
