import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { noteSeen } from "../../../play/desk/seen";
import { Header } from "../../../play/frame/Header";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { settings } from "../../../shared/storage/settings";
import { Button } from "../../../shared/ui/Button";
import { showDialog } from "../../../shared/ui/Dialog";
import { Problem } from "../../../shared/ui/fields";
import { go } from "../../../shared/ui/route";
import { useStore } from "../../../shared/ui/store";
import { Compare } from "./compare/Compare";
import { GridDialog } from "./grids/GridDialog";
import { newTrap, SMALL_TRAP } from "./grids/grids";
import { Practice } from "./practice/Practice";
import { addressOf, turnTo, type Visit, visits, type Worked } from "./progress";
import { Toolbar } from "./Toolbar";
import { Watch } from "./Watch";
import "./lesson.css";

function Parts({ visit, lesson }: { visit: Visit; lesson: Worked }): JSX.Element {
  const [watched, setWatched] = useState(0);
  const { code, from_zero, part } = visit;
  useLayoutEffect(() => noteSeen(code), []);
  const shared = { of: { code, from_zero }, lesson };
  return (
    <div class="lesson">
      <Toolbar visit={visit} />
      {part === "watch" && <Watch {...shared} step={watched} onStep={setWatched} />}
      {part === "practise" && <Practice {...shared} attempt={visit} />}
      {part === "compare" && <Compare {...shared} />}
    </div>
  );
}

/** At `#lesson/CODE`, then `/0` or `/1` for the number of the first row. */
export function Lesson({ parts: [code, first] }: { parts: string[] }): JSX.Element {
  const t = useText();
  const held = useStore(visits.held);
  const visit = held?.data;
  const [problem, setProblem] = useState("");

  // The address chooses the grid; without a code, the one last worked on, or else a small trap.
  useLayoutEffect(() => {
    setProblem("");
    const numbering = first ? { from_zero: first === "0" } : {};
    reporting(
      () => turnTo(code || visits.held.value?.data.code || newTrap(SMALL_TRAP), numbering),
      setProblem,
    );
  }, [code, first]);
  // Then it follows what is held, which a dialog or another tab may change.
  useLayoutEffect(() => {
    const now = visits.held.value?.data;
    if (!problem && now && (!code || now.code === code)) {
      go(addressOf(now), true);
    }
  });

  const lesson = useMemo(
    () =>
      held && visits.open(held, ({ code, from_zero }) => ask("cheese.lesson", { code, from_zero })),
    [visit?.code, visit?.from_zero, settings.value.language],
  );
  const shown = visit && lesson && visit.code === code;
  return (
    <>
      <Header title={t("page.lesson")} />
      <main class="sheet lesson-screen">
        {shown ? (
          <Parts key={code} visit={visit} lesson={lesson} />
        ) : (
          <div class="stack lesson-refused">
            <Button onClick={() => showDialog(<GridDialog />)}>{t("page.lesson.choose")}</Button>
            <Problem text={problem} />
          </div>
        )}
      </main>
    </>
  );
}
