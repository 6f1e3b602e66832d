import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../play/desk/session";
import { explain, LEVEL_NAMES, useText } from "../../shared/engine/catalogue";
import { askLong } from "../../shared/engine/client";
import type { Reply } from "../../shared/engine/protocol";
import { Button } from "../../shared/ui/Button";
import { Dialog, showDialog } from "../../shared/ui/Dialog";
import { Stepper } from "../../shared/ui/Stepper";
import { Words } from "../../shared/ui/Words";
import { BineroBoard, type Marks } from "./board/BineroBoard";
import type { BineroHint, BineroView } from "./board/view";
import { Explanation, marksOf } from "./Explanation";

const STEP_MS = 1800;

/** Solves and grades the session's puzzle, and shows the worked solution. */
export async function showSolution(session: Session): Promise<void> {
  const { code, view } = session.played.value;
  const answer = await askLong("binero.solve", { code });
  if (!view.finished && answer.solution) {
    // Seeing the answer is help, and a hint is how the engine hears of it.
    await session.ponder("hint");
    if (session.played.value.help.hints === 0) {
      return;
    }
    session.refresh();
  }
  if (view.game === "binero") {
    showDialog(<SolutionDialog code={code} view={view} answer={answer} />);
  }
}

function filled(clues: string[], steps: BineroHint[]): string[] {
  const cells = clues.map((row) => [...row]);
  for (const { row, column, value } of steps) {
    cells[row - 1]?.splice(column - 1, 1, String(value));
  }
  return cells.map((row) => row.join(""));
}

interface Props {
  code: string;
  view: BineroView;
  answer: Reply<"binero.solve">;
}

function SolutionDialog({ code, view, answer }: Props): JSX.Element {
  const t = useText();
  const [shown, setShown] = useState(0);
  const [counted, setCounted] = useState("");
  const { steps, status, level } = answer;
  const step = steps[shown - 1];
  // A trial's cell shows the digit that is supposed; the true one comes with the next step.
  const written = steps.slice(0, step?.chain.length ? shown - 1 : shown);
  const rows = (steps.length === 0 && answer.solution) || filled(view.clues, written);
  const marks: Marks = step
    ? marksOf(step, true)
    : { [status === "none" ? "wrong" : "reason"]: answer.cells, broken: answer.conflicting_signs };
  const count = (): void => {
    askLong("binero.count", { code }).then(
      ({ count }) => setCounted(count === null ? "" : t("page.solution.counted", { count })),
      (error: unknown) => setCounted(explain(error)),
    );
  };
  return (
    <Dialog large title={t("page.solution")}>
      <div class="boards">
        <BineroBoard view={{ ...view, rows, finished: false }} marks={marks} />
      </div>
      <Words class="commentary">
        {step ? (
          <Explanation hint={step} />
        ) : (
          <p>
            {answer.text} {level && t("page.solution.level", { level: t(LEVEL_NAMES[level]) })}{" "}
            {answer.solvable_with_duplicates &&
              t("page.solution.duplicates", { option: t("page.allow_duplicates") })}{" "}
            {counted}
          </p>
        )}
        {!step && status !== "unique" && status !== "none" && (
          <Button onClick={count}>{t("page.solution.count")}</Button>
        )}
      </Words>
      {steps.length > 0 && (
        <Stepper step={shown} count={steps.length} everyMs={STEP_MS} onStep={setShown} />
      )}
    </Dialog>
  );
}
