import type { JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import { classes } from "../../shared/ui/Button";
import { Problem } from "../../shared/ui/fields";
import { Icon } from "../../shared/ui/Icon";
import { useStore } from "../../shared/ui/store";
import { PickButton, useOpening } from "../files/FileInputs";
import { type Chapter, chapters, detailsOf } from "./chapters";
import { classPage } from "./contents";
import { type Item, pupilsCopies, wholeExercises } from "./exercises";
import { openPicked } from "./opening";
import { progress } from "./progress";
import type { Pupil } from "./pupils";
import { begun } from "./work";
import "./course.css";

const STATES = { done: "workshop.done", begun: "workshop.begun" } as const;

function ChapterCard({ title, items, pupil }: Chapter & { pupil: Pupil }): JSX.Element {
  const t = useText();
  const reached = useStore(progress);
  const started = begun(pupil);
  const count = items.filter(({ workId }) => reached[workId]).length;
  const row = (item: Item, rank: number): JSX.Element => {
    const { id, workId, title, programme } = item;
    const state = reached[workId] ? "done" : started.includes(workId) ? "begun" : "";
    return (
      <li key={id}>
        <a href={`#${id}`} class={state} title={programme}>
          <span class="rank">{state === "done" ? <Icon name="check" /> : rank + 1}</span>
          <span>
            {title}
            <small>
              {[...detailsOf(item), state && t(STATES[state])].filter(Boolean).join(" · ")}
            </small>
          </span>
        </a>
      </li>
    );
  };
  return (
    <section class="card panel chapter">
      <div class="row">
        <h2 class="grow">{title}</h2>
        <small>{t("workshop.course.done", { count, total: items.length })}</small>
      </div>
      <ol>{items.map(row)}</ol>
    </section>
  );
}

/** The first screen: the course, game by game, and the teachers' exercises that were opened. */
export function Course({ pupil }: { pupil: Pupil }): JSX.Element {
  const t = useText();
  useStore(pupilsCopies.held);
  useStore(wholeExercises);
  const { open, over, problem } = useOpening(openPicked);
  return (
    <div class={classes("sheet stack", classPage && "set")}>
      <section class={classes("card", "panel", over && "over")}>
        <div class="row">
          <p class="grow teachers-words">
            {classPage
              ? classPage.words || t("workshop.course.set.about")
              : t("workshop.course.about")}
          </p>
          <PickButton onPick={open}>{t("workshop.open")}</PickButton>
          {!classPage && (
            <PickButton folder onPick={open}>
              {t("workshop.course.open_folder")}
            </PickButton>
          )}
        </div>
        <Problem text={problem} />
      </section>
      <div class="chapters">
        {chapters().map((chapter) => (
          <ChapterCard key={chapter.title} pupil={pupil} {...chapter} />
        ))}
      </div>
    </div>
  );
}
