import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { noteSeen } from "../../../play/seen";
import { explain, useText } from "../../../shared/engine/catalogue";
import { clearings } from "../../../shared/storage/local";
import { Button } from "../../../shared/ui/Button";
import { closeDialog, showDialog } from "../../../shared/ui/Dialog";
import { Problem } from "../../../shared/ui/fields";
import { useStore } from "../../../shared/ui/store";
import { Compare } from "./Compare";
import { GridDialog } from "./GridDialog";
import { newTrap, SMALL_TRAP, teach } from "./grids";
import { Practice } from "./Practice";
import { type Part, recall, remember, rememberNumbering, visitOf } from "./progress";
import { TableEditor } from "./TableEditor";
import { Toolbar } from "./Toolbar";
import { useReply } from "./useReply";
import { Watch } from "./Watch";
import "./lesson.css";

interface Props {
  /** The cheese grid to teach on; undefined when the lesson is opened from the start screen. */
  code: string | undefined;
  /** Leaves the lesson to play this grid. */
  onPlay(code: string): void;
}

export function Lesson({ code, onPlay }: Props): JSX.Element {
  const cleared = useStore(clearings);
  return code ? <Parts key={`${code} ${cleared}`} code={code} onPlay={onPlay} /> : <FirstGrid />;
}

/** Goes on to the grid that the pupil was working on, or else to a small trap. */
function FirstGrid(): JSX.Element {
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let wanted = true;
    const [latest] = recall().grids;
    const found = latest?.filled ? Promise.resolve(latest.code) : newTrap(SMALL_TRAP);
    found.then(
      (code) => wanted && teach(code, true),
      (error) => setProblem(explain(error)),
    );
    return () => {
      wanted = false;
    };
  }, []);
  return <Problem text={problem} />;
}

function Parts({ code, onPlay }: Props & { code: string }): JSX.Element | null {
  const t = useText();
  const [part, setPart] = useState(() => visitOf(code).part);
  const [fromZero, setFromZero] = useState(() => recall().from_zero);
  const [watched, setWatched] = useState(0);
  const of = { code, from_zero: fromZero };
  const { reply: lesson, problem } = useReply("cheese.lesson", of);
  useLayoutEffect(() => {
    if (lesson) {
      noteSeen(code);
    }
  }, [lesson]);

  const show = (wanted: Part): void => {
    setPart(wanted);
    remember(code, { part: wanted });
  };
  const open = (other: string): void => {
    closeDialog();
    remember(other, { part });
    teach(other);
  };
  const number = (zero: boolean): void => {
    setFromZero(zero);
    rememberNumbering(zero);
  };
  const choose = (): void => showDialog(<GridDialog onOpen={open} />);

  if (problem) {
    return (
      <div class="stack lesson-refused">
        <Problem text={problem} />
        <Button onClick={choose}>{t("page.lesson.choose")}</Button>
      </div>
    );
  }
  if (!lesson) {
    return null;
  }
  const edit = (): void =>
    showDialog(<TableEditor of={of} lesson={lesson} onNumber={number} onOpen={open} />);
  const shared = { of, lesson };
  return (
    <div class="lesson">
      <Toolbar
        part={part}
        onPart={show}
        onChoose={choose}
        onEdit={edit}
        onPlay={() => onPlay(code)}
      />
      {part === "watch" && (
        <Watch {...shared} step={watched} onStep={setWatched} onDone={() => show("practise")} />
      )}
      {part === "practise" && (
        <Practice {...shared} onDone={() => show("compare")} onAnotherGrid={choose} />
      )}
      {part === "compare" && <Compare {...shared} />}
    </div>
  );
}
