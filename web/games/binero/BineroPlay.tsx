import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Ending } from "../../play/Ending";
import { chordOf, HISTORY_KEYS, useKeys, useLineKeys } from "../../play/keys";
import { Counter, Layout, type PlayProps } from "../../play/Layout";
import { LearnButton } from "../../play/LearnButton";
import { Progress } from "../../play/Records";
import { reporting } from "../../play/start";
import { useText } from "../../shared/engine/catalogue";
import type { Played } from "../../shared/engine/protocol";
import type { BineroHint, BineroView, Violation, XY } from "../../shared/engine/views";
import { settings } from "../../shared/storage/settings";
import { Button } from "../../shared/ui/Button";
import { BineroBoard, cellName, type Marks } from "./BineroBoard";
import { Explanation, marksOf } from "./Explanation";
import { type Brush, useBineroInput } from "./input";
import { PenRow } from "./PenRow";
import { showSolution } from "./SolutionDialog";

function Rules({ view }: { view: BineroView }): JSX.Element {
  const t = useText();
  const odd = view.width % 2 === 1 || view.height % 2 === 1;
  return (
    <ol class="rules">
      <li>{t("page.rule.triple")}</li>
      <li>{t(odd ? "page.rule.balance_odd" : "page.rule.balance")}</li>
      {!view.allow_duplicates && <li>{t("page.rule.duplicate")}</li>}
    </ol>
  );
}

/** The live marks, less those that a cycle still under way may be about to mend. */
function settled(violations: Violation[], cycling: XY | null): Violation[] {
  return violations.filter(
    ({ cells }) =>
      !cells.some(([row, column]) => column - 1 === cycling?.[0] && row - 1 === cycling[1]),
  );
}

export function BineroPlay({
  session,
  played,
  view,
  clock,
  coach,
  next,
}: PlayProps<BineroView>): JSX.Element {
  const t = useText();
  const [brush, setBrush] = useState<Brush>("cycle");
  const [explained, setExplained] = useState<Played | null>(null);
  const input = useBineroInput(session, view, brush);
  const hint = played.hint as BineroHint | undefined;
  const { check, error, bookmark } = played;
  const inFull = explained === played || coach !== undefined;
  const violations = check?.violations ?? settled(view.violations ?? [], input.cycling);

  const askHint = (): void => {
    session.act((now) => {
      setExplained(now.hint ? now : null);
      return now.hint || now.view.finished ? null : { line: "hint" };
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
    if (texts.length > 0) {
      return texts.map((text) => <p key={text}>{text}</p>);
    }
    if (bookmark === played.moves) {
      return <p>{t("page.mark.set")}</p>;
    }
    return (
      <>
        <LearnButton game="binero" />
        <Rules view={view} />
      </>
    );
  };
  const marks: Marks = {
    wrong: violations.flatMap(({ cells }) => cells),
    ...(hint && marksOf(hint, inFull)),
  };
  const empty = view.rows.join("").replace(/[01]/g, "").length;
  const [x, y] = input.cursor.at;
  const wrong = violations.length > 0 || error !== undefined;

  const tools = (
    <>
      <PenRow session={session} played={played} brush={brush} onBrush={setBrush} />
      {!coach && (
        <div class="tool-row wide">
          <Button icon="hint" onClick={askHint}>
            {t(hint && !inFull ? "page.hint.explain" : "page.hint")}
          </Button>
          <Button kind="primary" icon="check" onClick={() => session.move("check")}>
            {t("page.check")}
          </Button>
        </div>
      )}
    </>
  );
  const afterwards = (
    <div class="tool-row wide">
      {!coach && (
        <Button onClick={() => reporting(showSolution(session))}>{t("page.solution.short")}</Button>
      )}
      {next}
    </div>
  );
  return (
    <Layout
      counters={
        <>
          <Counter label={t("page.binero.empty")}>{empty}</Counter>
          {clock}
        </>
      }
      board={
        <BineroBoard view={view} marks={marks} counts={settings.value.line_counts} input={input} />
      }
      note={coach ?? note()}
      tone={view.finished ? "won" : hint || coach ? "hint" : wrong ? "wrong" : undefined}
      finished={view.finished}
      tools={view.finished ? afterwards : tools}
      said={`${cellName([x, y])}, ${view.rows[y]?.[x]?.replace(".", t("page.cell.empty"))}`}
    />
  );
}
