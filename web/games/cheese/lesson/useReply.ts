import { useEffect, useState } from "preact/hooks";
import { explain } from "../../../shared/engine/catalogue";
import { ask, type Reply } from "../../../shared/engine/client";
import type { LessonOf } from "../../../shared/engine/protocol";
import { settings } from "../../../shared/storage/settings";
import { useStore } from "../../../shared/ui/store";

export type Worked = Reply<"cheese.lesson">;

/**
 * The engine's reply about a grid, asked again when the language or the numbering changes.
 * The former reply stays until the next one comes, so that nothing blinks.
 */
export function useReply<Op extends "cheese.lesson" | "cheese.compare">(
  op: Op,
  of: LessonOf,
): { reply?: Reply<Op>; problem?: string } {
  const { language } = useStore(settings);
  const [outcome, setOutcome] = useState<{ reply?: Reply<Op>; problem?: string }>({});
  useEffect(() => {
    // The engine answers in order, so the last request has the last word.
    ask(op, of).then(
      (reply) => setOutcome({ reply }),
      (error) => setOutcome({ problem: explain(error) }),
    );
  }, [op, of.code, of.from_zero, language]);
  return outcome;
}
