import type { JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import { classes } from "../../shared/ui/Button";
import { Choice, Problem } from "../../shared/ui/fields";
import { Icon } from "../../shared/ui/Icon";
import { Store, useStore } from "../../shared/ui/store";
import { PickButton, useOpening } from "../files/FileInputs";
import { ChapterCard, type State } from "./ChapterCard";
import { detailsOf, ownChapter, setChapters } from "./chapters";
import { classPage } from "./contents";
import { type Item, pupilsCopies, setItems, wholeExercises } from "./exercises";
import { openPicked } from "./opening";
import { holds, nextStep, type Path, paths, workedOn } from "./paths";
import { progress } from "./progress";
import type { Pupil } from "./pupils";
import { begun } from "./work";
import "./course.css";

/** The level that each pupil chose in this tab. */
const chosen = new Store<Record<string, string>>({});

/** Until they choose, it is that of their latest work, which follows them to another computer. */
function pathOf(pupil: Pupil): Path {
  const all = paths();
  const [last] = workedOn(pupil, setItems());
  const path =
    all.find(({ level }) => level === chosen.value[pupil.id]) ??
    all.find((each) => holds(each, last?.id));
  return path ?? all[0] ?? { level: "", steps: [], extras: [] };
}

interface StepProps {
  next?: Item;
  stateOf(item: Item): State;
}

function NextStep({ next, stateOf }: StepProps): JSX.Element {
  const t = useText();
  if (!next) {
    return (
      <div class="next-step">
        <h2>{t(classPage?.graded ? "workshop.course.tried" : "workshop.course.finished")}</h2>
      </div>
    );
  }
  return (
    <div class="next-step">
      <div>
        <small>
          {[t("workshop.course.next"), ...detailsOf({ ...next, level: "" })].join(" · ")}
        </small>
        <h2 id="next-step">{next.title}</h2>
      </div>
      <a class="button primary" href={`#${next.id}`} aria-describedby="next-step">
        {t(stateOf(next) ? "workshop.course.resume" : "workshop.course.begin")}{" "}
        <Icon name="right" />
      </a>
    </div>
  );
}

/** A square for each step, as in a game of hopscotch. */
function Squares({ steps, next, stateOf }: StepProps & { steps: Item[] }): JSX.Element {
  const t = useText();
  const count = steps.filter((item) => stateOf(item) === "done").length;
  return (
    <div class="row">
      <div class="squares" aria-hidden="true">
        {steps.map((item) => (
          <span key={item.id} class={classes(stateOf(item), item.id === next?.id && "next")} />
        ))}
      </div>
      <small>{t("workshop.course.done", { count, total: steps.length })}</small>
    </div>
  );
}

function LevelChoice({ pupil, level }: { pupil: Pupil; level: string }): JSX.Element {
  const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
  return (
    <Choice
      label={useText()("workshop.course.level")}
      value={level}
      options={paths().map((each) => ({ value: each.level, text: capital(each.level) }))}
      onChange={(value) => chosen.set({ ...chosen.value, [pupil.id]: value })}
    />
  );
}

/** The first screen: the next step, the path game by game, and then files and the teacher's side. */
export function Course({ pupil }: { pupil: Pupil }): JSX.Element {
  const t = useText();
  useStore(pupilsCopies.held);
  useStore(wholeExercises);
  useStore(chosen);
  const reached = useStore(progress);
  const { open, over, problem } = useOpening(openPicked);
  const started = begun(pupil);
  const stateOf = ({ workId }: Item): State =>
    reached[workId] ? "done" : started.includes(workId) ? "begun" : undefined;
  const path = pathOf(pupil);
  const own = ownChapter();
  const shared = { next: nextStep(pupil, path, own.items), stateOf };
  const cards = setChapters().map(({ title, items }) => ({
    title,
    steps: path.steps.filter((item) => items.includes(item)),
    // What the pupil did at the other level stays in sight.
    extras: items.filter(
      (item) => path.extras.includes(item) || (stateOf(item) && !holds(path, item.id)),
    ),
  }));
  const start = ({ steps: [first] }: (typeof cards)[number]): number =>
    first ? path.steps.indexOf(first) : path.steps.length;
  cards.sort((a, b) => start(a) - start(b));
  return (
    <div class={classes("sheet course", classPage && "set", over && "over")}>
      <Problem text={problem} />
      {classPage?.words && <p class="card panel teachers-words">{classPage.words}</p>}
      <section class="card ahead">
        <NextStep {...shared} />
        <div class="level">
          {!classPage && <LevelChoice pupil={pupil} level={path.level} />}
          <Squares steps={path.steps} {...shared} />
        </div>
      </section>
      {own.items.length > 0 && (
        <ChapterCard title={own.title} steps={own.items} order={own.items} {...shared} />
      )}
      <div class="course-games">
        {cards.map((card) => (
          <ChapterCard
            key={card.title}
            order={path.steps}
            level={path.level}
            isIllustrated
            {...card}
            {...shared}
          />
        ))}
      </div>
      <nav class="elsewhere" aria-label={t("page.more")}>
        {!classPage?.graded && (
          <a class="button quiet" href="#python">
            <Icon name="code" />
            {t("workshop.course.blank")}
          </a>
        )}
        <PickButton kind="quiet" onPick={open}>
          {t("workshop.open")}
        </PickButton>
        {!classPage && (
          <>
            <PickButton kind="quiet" folder onPick={open}>
              {t("workshop.course.open_folder")}
            </PickButton>
            <a class="button quiet" href="#teacher">
              <Icon name="person" />
              {t("workshop.desk.teacher")}
            </a>
          </>
        )}
      </nav>
    </div>
  );
}
