import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useText } from "../engine/catalogue";
import type { Played } from "../engine/protocol";
import type { BineroHint, BineroView, Violation, XY } from "../engine/views";
import { Ending } from "../play/Ending";
import { chordOf, HISTORY_KEYS, useKeys } from "../play/keys";
import { Counter, Layout, type PlayProps } from "../play/Layout";
import { reporting } from "../play/start";
import { settings } from "../storage/settings";
import { Button } from "../ui/Button";
import { BineroBoard, cellName, type Marks } from "./BineroBoard";
import { type Brush, useBineroInput } from "./input";
import { showSolution } from "./SolutionDialog";

function Rules({ view }: { view: BineroView }): JSX.Element {
  const t = useText();
  return (
    <ol class="rules">
      <li>{t("page.rule.triple")}</li>
      <li>{t("page.rule.balance")}</li>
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

  const send = (line: string) => () => session.move(line);
  const askHint = (): void => {
    session.act((now) => {
      setExplained(now.hint ? now : null);
      return now.hint || now.view.finished ? null : { line: "hint" };
    });
  };
  useKeys((event) => {
    const chord = chordOf(event);
    const line = chord === "v" ? "check" : HISTORY_KEYS[chord];
    if (line) {
      session.move(line);
    } else if (chord === "h") {
      askHint();
    }
    return line !== undefined || chord === "h";
  });

  const note = (): ComponentChildren => {
    if (view.finished) {
      return <Ending session={session} title={t("page.end.binero")} />;
    }
    if (hint) {
      return <p>{inFull ? hint.text : hint.nudge}</p>;
    }
    const texts = [error, check?.text, ...violations.map(({ text }) => text)].filter(Boolean);
    return texts.length > 0 ? texts.map((text) => <p key={text}>{text}</p>) : <Rules view={view} />;
  };
  const marks: Marks = {
    wrong: violations.flatMap(({ cells }) => cells),
    reason: hint?.cells,
    target: hint && [[hint.row, hint.column]],
  };
  const empty = view.rows.join("").replace(/[01]/g, "").length;
  const [x, y] = input.cursor.at;
  const wrong = violations.length > 0 || error !== undefined;

  const tools = (
    <>
      <div class="tool-row">
        <fieldset class="brushes" aria-label={t("page.brush")}>
          <Button
            icon="cycle"
            label={t("page.brush.cycle")}
            pressed={brush === "cycle"}
            onClick={() => setBrush("cycle")}
          />
          {(["0", "1"] as const).map((digit) => (
            <Button
              key={digit}
              class="square"
              label={t("page.brush.digit", { digit })}
              pressed={brush === digit}
              onClick={() => setBrush(digit)}
            >
              {digit}
            </Button>
          ))}
        </fieldset>
        <div class="history">
          <Button
            kind="quiet"
            icon="undo"
            label={t("page.undo")}
            disabled={!played.can_undo}
            onClick={send("undo")}
          />
          <Button
            kind="quiet"
            icon="redo"
            label={t("page.redo")}
            disabled={!played.can_redo}
            onClick={send("redo")}
          />
          <Button
            kind="quiet"
            class={bookmark === played.moves ? "filled" : undefined}
            icon="mark"
            label={t("page.mark")}
            onClick={send("mark")}
          />
          <Button
            kind="quiet"
            icon="back"
            label={t("page.mark.back")}
            disabled={bookmark === null || bookmark === played.moves}
            onClick={send("back")}
          />
        </div>
      </div>
      {!coach && (
        <div class="tool-row wide">
          <Button icon="hint" onClick={askHint}>
            {t(hint && !inFull ? "page.hint.explain" : "page.hint")}
          </Button>
          <Button kind="primary" icon="check" onClick={send("check")}>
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
      said={
        bookmark === played.moves
          ? t("page.mark.set")
          : `${cellName([x, y])}, ${view.rows[y]?.[x]?.replace(".", t("page.cell.empty"))}`
      }
    />
  );
}
