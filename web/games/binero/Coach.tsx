import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../../play/desk/session";
import { Advice } from "../../play/screen/Tutorial";
import { translate as t } from "../../shared/engine/catalogue";
import type { SentenceKey } from "../../shared/engine/sentences";
import { cellName } from "./board/BineroBoard";
import type { BineroHint, BineroView } from "./board/view";
import type { Brush } from "./input";
import type { BineroPlayed } from "./protocol";

/** How long a wrong digit may be on its way to the right one before the engine comments on it. */
const SECOND_TAP_MS = 1500;

const RULE_OF: Record<string, SentenceKey> = {
  pair: "page.rule.triple",
  gap: "page.rule.triple",
  count: "page.rule.balance",
  sign: "page.rule.sign",
  line: "page.rule.balance",
  duplicate: "page.rule.duplicate",
};

function digitAt({ rows }: BineroView, { row, column }: BineroHint): string | undefined {
  return rows[row - 1]?.[column - 1];
}

/** True if the step's cell has had the first of the two taps that write its 1. */
function isHalfDone(view: BineroView, step: BineroHint, brush: Brush): boolean {
  const rising = brush === "cycle" && step.value === 1 && step.technique !== "mistake";
  return rising && digitAt(view, step) === "0";
}

function instruction(view: BineroView, step: BineroHint, brush: Brush): string {
  const values = { cell: cellName([step.column - 1, step.row - 1]), value: step.value };
  if (isHalfDone(view, step, brush)) {
    return t("page.coach.tap_again", values);
  }
  const withBrush = brush === String(step.value) ? "page.coach.write" : "page.coach.brush";
  return `${step.text} ${t(brush === "cycle" ? "page.coach.tap" : withBrush, values)}`;
}

interface Props {
  session: Session;
  played: BineroPlayed;
  brush: Brush;
}

/** The tutorial, which asks for a hint after each move. */
export function Coach({ session, played, brush }: Props): JSX.Element {
  const { view, hint, check } = played;
  const latest = useRef(hint);
  latest.current = hint ?? latest.current;
  const step = latest.current;
  useLayoutEffect(() => {
    if (view.finished || hint || check || (step && isHalfDone(view, step, brush))) {
      return;
    }
    const followed = !step || digitAt(view, step) === String(step.value);
    const timer = setTimeout(() => session.move("hint"), followed ? 0 : SECOND_TAP_MS);
    return () => clearTimeout(timer);
  }, [played, brush]);
  if (view.finished) {
    const lesson = view.signs.length > 0 ? "page.coach.signs_done" : "page.coach.binero_done";
    return <Advice title={t("page.end.binero")}>{t(lesson)}</Advice>;
  }
  return (
    <>
      {check && <p>{[check.text, ...check.violations.map(({ text }) => text)].join(" ")}</p>}
      <Advice title={t(RULE_OF[step?.technique ?? ""] ?? "page.coach.binero")}>
        {step && instruction(view, step, brush)}
      </Advice>
      {!check && <small>{t("page.coach.check")}</small>}
    </>
  );
}
