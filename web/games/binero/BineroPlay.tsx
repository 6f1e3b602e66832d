import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Progress } from "../../play/choosing/Records";
import type { PlayProps } from "../../play/game";
import { chordOf, HISTORY_KEYS, useKeys, useLineKeys } from "../../play/input/keys";
import type { Played } from "../../play/protocol";
import { Ending } from "../../play/screen/Ending";
import { Counter, Layout } from "../../play/screen/Layout";
import { LearnButton } from "../../play/screen/LearnButton";
import type { XY } from "../../shared/board/geometry";
import { reporting, useText } from "../../shared/engine/catalogue";
import { isOn } from "../../shared/storage/settings";
import { Button } from "../../shared/ui/Button";
import { BineroBoard, cellName, type Marks } from "./board/BineroBoard";
import { RuleItems } from "./board/RuleItems";
import type { BineroView, Violation } from "./board/view";
import { Coach } from "./Coach";
import { Explanation, marksOf } from "./Explanation";
import { type Brush, useBineroInput } from "./input";
import { PenRow } from "./PenRow";
import type { BineroPlayed } from "./protocol";
import { showSolution } from "./SolutionDialog";

function Rules({ view }: { view: BineroView }): JSX.Element {
  const t = useText();
  return (
    <>
      <ol class="rules">
        <RuleItems view={view} />
      </ol>
      {view.allow_duplicates && <small>{t("page.rule.no_duplicate")}</small>}
    </>
  );
}

/** The live marks, less those that a cycle still under way may be about to mend. */
function settled(violations: Violation[], cycling: XY | null): Violation[] {
  return violations.filter(
    ({ cells }) =>
      !cells.some(([row, column]) => column - 1 === cycling?.[0] && row - 1 === cycling[1]),
  );
}

export function BineroPlay(props: PlayProps<BineroPlayed>): JSX.Element {
  const { session, played, clock, coached, next } = props;
  const { view, hint, check, error, bookmark } = played;
  const t = useText();
  const [brush, setBrush] = useState<Brush>("cycle");
  const [explained, setExplained] = useState<Played | null>(null);
  const input = useBineroInput(session, view, brush);
  const inFull = explained === played || coached === true;
  const violations = check?.violations ?? settled(view.violations ?? [], input.cycling);
  const empty = view.rows.join("").replace(/[01]/g, "").length;

  const pondering = useRef(Promise.resolve());
  const askHint = (): void => {
    const asked = session.played.value;
    // A second press explains the hint that the first one is still waiting for.
    pondering.current = pondering.current.then(() => {
      const now = session.played.value;
      if (now.hint) {
        setExplained(now);
      } else if (now === asked && !now.view.finished) {
        return session.ponder("hint");
      }
    });
  };
  useLineKeys(session, { ...HISTORY_KEYS, v: "check" });
  useKeys((event) => {
    const asking = chordOf(event) === "h";
    if (asking) {
      askHint();
    }
    return asking;
  });

  const note = (): ComponentChildren => {
    if (view.finished) {
      return (
        <Ending session={session} title={t("page.end.binero")} records={<Progress view={view} />} />
      );
    }
    if (hint) {
      return inFull ? <Explanation hint={hint} /> : <p>{hint.nudge}</p>;
    }
    const texts = [error, check?.text, ...violations.map(({ text }) => text)].filter(Boolean);
    if (played.moves === 0 && played.can_redo && error) {
      texts.push(t("page.restart.redo"));
    }
    if (empty === 0 && !check) {
      texts.unshift(t("page.binero.full"));
    }
    if (texts.length > 0) {
      return texts.map((text) => <p key={text}>{text}</p>);
    }
    if (bookmark === played.moves) {
      return <p>{t("page.mark.set")}</p>;
    }
    return (
      <>
        <LearnButton game="binero" mode={view.mode} />
        <Rules view={view} />
      </>
    );
  };
  const marks: Marks = {
    wrong: violations.flatMap(({ cells }) => cells),
    broken: violations.filter(({ rule }) => rule === "sign"),
    ...(hint && marksOf(hint, inFull)),
  };
  const [x, y] = input.cursor.at;
  const wrong = violations.length > 0 || error !== undefined || empty === 0;

  const tools = (
    <>
      <PenRow session={session} played={played} brush={brush} onBrush={setBrush} />
      <div class="tool-row wide">
        {!coached && (
          <Button icon="hint" onClick={askHint}>
            {t(hint && !inFull ? "page.hint.explain" : "page.hint")}
          </Button>
        )}
        <Button kind="primary" icon="check" onClick={() => session.move("check")}>
          {t("page.check")}
        </Button>
      </div>
    </>
  );
  const afterwards = (
    <div class="tool-row wide">
      {!coached && (
        <Button onClick={() => reporting(() => showSolution(session))}>
          {t("page.solution.short")}
        </Button>
      )}
      {next}
    </div>
  );
  return (
    <Layout
      rows={view.height}
      counters={
        <>
          <Counter label={t("page.binero.empty")}>{empty}</Counter>
          {clock}
        </>
      }
      board={<BineroBoard view={view} marks={marks} counts={isOn("line_counts")} input={input} />}
      note={coached ? <Coach session={session} played={played} brush={brush} /> : note()}
      tone={view.finished ? "won" : hint || coached ? "hint" : wrong ? "wrong" : undefined}
      finished={view.finished}
      tools={view.finished ? afterwards : tools}
      said={`${cellName([x, y])}, ${view.rows[y]?.[x]?.replace(".", t("page.cell.empty"))}`}
    />
  );
}
