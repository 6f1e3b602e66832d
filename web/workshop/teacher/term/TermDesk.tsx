import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { optionsOf, reporting, translate, useText } from "../../../shared/engine/catalogue";
import { Button, classes } from "../../../shared/ui/Button";
import { Icon } from "../../../shared/ui/Icon";
import { route } from "../../../shared/ui/route";
import { useStore } from "../../../shared/ui/store";
import { ownTasks, taskNamed, wholeExercises } from "../../course/exercises";
import { useDrop } from "../../files/FileInputs";
import { Tabs } from "../../pupil/Tabs";
import { HandBack } from "../class/HandBack";
import { Overview } from "../class/Overview";
import { Scale } from "../class/Scale";
import { PupilScreen } from "../pupil/PupilScreen";
import { Outcome } from "../TeacherDesk";
import { forgettingDrop, Pickers, Toolbar } from "../Toolbar";
import { type Dropped, useOutcome } from "../useDropped";
import { passedOn, takeOnTable } from "./dropping";
import { OneMark } from "./OneMark";
import type { Column } from "./protocol";
import { editPupil, TermTable } from "./TermTable";
import { TERM_ADDRESS, term } from "./term";
import "./term.css";

const VIEWS = {
  table: "term.view.table",
  marks: "term.view.marks",
  back: "class.view.back",
} as const;
type View = keyof typeof VIEWS;

function TermToolbar({ dropped }: { dropped: Dropped }): JSX.Element {
  const t = useText();
  const cells = term.view.columns.flatMap(({ exercise, cells }) => (exercise ? cells : []));
  const total = cells.filter(({ standing }) => standing !== "none").length;
  const waiting = cells.filter(({ standing }) => standing === "waiting").length;
  return (
    <Toolbar marking={term} {...{ dropped, total, waiting }}>
      {term.canUndo && (
        <Button kind="quiet" icon="undo" onClick={forgettingDrop(dropped, () => term.undo())}>
          {t("class.undo")}
        </Button>
      )}
    </Toolbar>
  );
}

function TermPanel({ dropped, over }: { dropped: Dropped; over: boolean }): JSX.Element {
  const t = useText();
  const [view, setView] = useState<View>("table");
  const { rows } = term.roll.view;
  if (rows.length === 0 && !term.canUndo) {
    return (
      <section class={classes("card panel drop", over && "over")}>
        <h2>{t("term.drop")}</h2>
        <p>{t("term.drop.detail")}</p>
        <div class="row">
          <Pickers primary dropped={dropped} />
        </div>
        <p class="note">{t("term.drop.more")}</p>
        <Outcome group={term} dropped={dropped} />
      </section>
    );
  }
  const hasMark =
    rows.some(({ points }) => points) || term.view.columns.some((each) => each.weight);
  return (
    <section class={classes("card panel", over && "over")}>
      <TermToolbar dropped={dropped} />
      <Outcome group={term} dropped={dropped} />
      <Tabs
        label={t("class.views")}
        panel="term-view"
        value={view}
        tabs={optionsOf(VIEWS)}
        onChange={(value) => setView(value)}
      />
      <div id="term-view" role="tabpanel" class="stack" aria-label={t(VIEWS[view])}>
        {view === "table" && <TermTable />}
        {view === "marks" && <OneMark />}
        {view === "back" && !hasMark && <p class="problem mild">{t("term.weights.none")}</p>}
        {view === "back" && (
          <HandBack task={{ name: t("term.saved.name") }} group={term.roll} dropped={dropped} />
        )}
      </div>
    </section>
  );
}

interface ColumnProps {
  column: Column;
  row?: string;
  dropped: Dropped;
}

/** One pupil on one exercise; or, with no `row`, the exercise's scale and what the class got wrong. */
function ColumnScreen({ column: { id, exercise }, row, dropped }: ColumnProps): JSX.Element {
  const t = useText();
  const group = useMemo(() => term.groupOf(exercise), [exercise]);
  const address = `${TERM_ADDRESS}/${id}`;
  const line = group.view.rows.find((each) => String(each.row) === row);
  if (line) {
    return (
      <div class="marking-one">
        <Outcome group={term} dropped={dropped} />
        <PupilScreen {...{ address, group, line }} back={TERM_ADDRESS} onEdit={editPupil} />
      </div>
    );
  }
  const task = ownTasks().find(({ workId }) => workId === id) ?? taskNamed(id);
  return (
    <div class="sheet stack">
      <div class="row">
        <a class="button quiet" href={`#${TERM_ADDRESS}`}>
          <Icon name="menu" /> {t("class.pupil.back")}
        </a>
        <h2>{t("term.scale")}</h2>
      </div>
      <Outcome group={term} dropped={dropped} />
      <div class="one-mark">
        <section class="card panel" aria-label={t("class.view.scale")}>
          <Scale group={group} />
        </section>
        <section class="card panel" aria-label={t("class.view.overview")}>
          {task && <Overview {...{ task, group, address }} />}
        </section>
      </div>
    </div>
  );
}

/** The title of the table, or of its column `id`. */
export function termTitle(id?: string): string {
  return term.view.columns.find((column) => column.id === id)?.title ?? translate("term.title");
}

/** The address may go on with the id of an exercise, then with the number of a row. */
export function TermDesk(): JSX.Element {
  useStore(term);
  const [, , id, row] = useStore(route);
  const exercises = useStore(wholeExercises);
  useLayoutEffect(() => void reporting(() => term.offer(exercises)), [exercises]);
  const dropped = useOutcome(takeOnTable);
  const over = useDrop(dropped.take);
  useLayoutEffect(() => dropped.tell({}), [id]);
  const passed = useStore(passedOn);
  useLayoutEffect(() => {
    if (passed.length > 0) {
      passedOn.set([]);
      dropped.take(Promise.resolve(passed));
    }
  }, [passed]);
  const column = term.view.columns.find((each) => each.id === id && each.exercise);
  return column ? (
    <ColumnScreen {...{ column, row, dropped }} />
  ) : (
    <div class="term-sheet">
      <TermPanel dropped={dropped} over={over} />
    </div>
  );
}
