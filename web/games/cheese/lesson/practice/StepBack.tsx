import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RowColumn } from "../../../../shared/board/geometry";
import { useText } from "../../../../shared/engine/catalogue";
import { Button } from "../../../../shared/ui/Button";
import type { LessonStep } from "../../protocol";
import { useShortcuts } from "../useShortcuts";
import type { Answer } from "./usePractice";

const WAYS = ["left", "up"] as const;
type Way = (typeof WAYS)[number];

function neighbourOf({ cell, neighbours }: LessonStep, way: Way): RowColumn | undefined {
  return neighbours.find(([row]) => (row === cell[0] ? "left" : "up") === way);
}

interface Props {
  /** The name of the cell to step back from. */
  name: string;
  step: LessonStep;
  onAnswer(answer: Answer): void;
}

/** The two ways back from a cell, as buttons and as arrow keys. */
export function StepBack({ name, step, onAnswer }: Props): JSX.Element {
  const t = useText();
  const question = useRef<HTMLParagraphElement>(null);
  // The field that had the focus is gone. On a button, one Enter too many would be an answer.
  useLayoutEffect(() => question.current?.focus({ preventScroll: true }), []);

  const go = (way: Way) => (): void => {
    const back_to = neighbourOf(step, way);
    if (back_to) {
      onAnswer({ back_to });
    }
  };
  useShortcuts({ arrowleft: go("left"), arrowup: go("up") });
  return (
    <>
      <p ref={question} class="lesson-question" tabIndex={-1}>
        {t("page.lesson.back_from", { cell: name })}
      </p>
      <div class="lesson-ways">
        {WAYS.map((way) => (
          <Button key={way} icon={way} disabled={!neighbourOf(step, way)} onClick={go(way)}>
            {t(way === "left" ? "page.lesson.way.left" : "page.lesson.way.up")}
          </Button>
        ))}
      </div>
    </>
  );
}
