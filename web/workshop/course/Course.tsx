import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { STAGES } from "../../games/workshop";
import { reporting, useText } from "../../shared/engine/catalogue";
import type { SentenceKey } from "../../shared/engine/sentences";
import { classes } from "../../shared/ui/Button";
import { Problem } from "../../shared/ui/fields";
import { Icon } from "../../shared/ui/Icon";
import { useStore } from "../../shared/ui/store";
import type { Summary } from "../engine/protocol";
import { PickButton, useDrop } from "../files/FileInputs";
import type { Picked } from "../files/picked";
import { course, isWholeId, ownTasks, pupilsCopies, wholeExercises } from "./exercises";
import { SaveWork } from "./naming";
import { openPicked } from "./opening";
import { progress } from "./progress";
import type { Pupil } from "./pupils";
import { begun } from "./work";
import "./course.css";

const KINDS: Record<Summary["kind"], SentenceKey> = {
  write: "workshop.kind.write",
  complete: "workshop.kind.complete",
  mend: "workshop.kind.mend",
  test: "workshop.kind.test",
  bot: "workshop.kind.bot",
  project: "workshop.kind.project",
};
const STATES = { done: "workshop.done", begun: "workshop.begun" } as const;

type Item = Summary & { id: string; workId: string };

interface ChapterProps {
  title: string;
  items: Item[];
  pupil: Pupil;
}

function Chapter({ title, items, pupil }: ChapterProps): JSX.Element {
  const t = useText();
  const reached = useStore(progress);
  const started = begun(pupil);
  const count = items.filter(({ workId }) => reached[workId]).length;
  const row = (item: Item, rank: number): JSX.Element => {
    const { id, workId, title, kind, level, minutes, programme } = item;
    const state = reached[workId] ? "done" : started.includes(workId) ? "begun" : "";
    const details = [
      isWholeId(id) && t("workshop.course.whole"),
      t(KINDS[kind]),
      level,
      minutes > 0 && t("workshop.minutes", { minutes }),
    ];
    return (
      <li key={id}>
        <a href={`#${id}`} class={state} title={programme}>
          <span class="rank">{state === "done" ? <Icon name="check" /> : rank + 1}</span>
          <span>
            {title}
            <small>{[...details, state && t(STATES[state])].filter(Boolean).join(" · ")}</small>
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
  const [problem, setProblem] = useState("");
  const open = (picked: Promise<Picked[]>): void => {
    setProblem("");
    reporting(async () => openPicked(await picked), setProblem);
  };
  const over = useDrop(open);
  const items = course().map((summary) => ({ ...summary, id: summary.name, workId: summary.name }));
  const games = [...new Set(items.map(({ game }) => game))];
  const own = ownTasks();
  return (
    <div class="sheet stack">
      <section class={classes("card", "panel", over && "over")}>
        <div class="row">
          <p class="grow">{t("workshop.course.about")}</p>
          <PickButton onPick={open}>{t("workshop.open")}</PickButton>
          <PickButton folder onPick={open}>
            {t("workshop.course.open_folder")}
          </PickButton>
          <SaveWork pupil={pupil} />
        </div>
        <Problem text={problem} />
      </section>
      <div class="chapters">
        {own.length > 0 && <Chapter title={t("workshop.course.own")} items={own} pupil={pupil} />}
        {games.map((game) => (
          <Chapter
            key={game}
            pupil={pupil}
            title={t(STAGES[game]?.name ?? "workshop.course.others")}
            items={items.filter((item) => item.game === game)}
          />
        ))}
      </div>
    </div>
  );
}
