// The written answers. They are one text file among the pupil's, which the engine reads and writes.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { base64Of } from "../../shared/engine/base64";
import { useText } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import type { Task } from "../course/exercises";
import type { Found } from "../engine/protocol";
import { Sentence } from "../Markdown";
import type { Code } from "./useCode";

function answersIn({ exercise, answers_file }: Task, text: string): string[] {
  const bytes = new TextEncoder().encode(text);
  const entries = [{ path: answers_file, base64: base64Of(bytes) }];
  return ask("read_answers", { exercise, entries }).answers;
}

/** Like `openCode`, but a file of answers goes to their fields. A blank one erases nothing. */
export function openingAnswers(task: Task, code: Code, openCode: (found: Found) => void) {
  return (found: Found): void => {
    const { exercise, answers_file } = task;
    const { answers, paths } = ask("read_answers", { exercise, entries: found.entries });
    const entries = found.entries.filter(({ path }) => !paths.includes(path));
    if (entries.length > 0 || paths.length === 0) {
      openCode({ ...found, entries });
    }
    if (answers.some(Boolean)) {
      code.put(
        { path: answers_file, text: ask("write_answers", { exercise, answers }).text },
        true,
      );
    }
  };
}

export function Answers({ task, code }: { task: Task; code: Code }): JSX.Element {
  const t = useText();
  const { exercise, answers_file: path } = task;
  const text = code.all.find((file) => file.path === path)?.text ?? "";
  // Reading trims an answer, which would take away the space that was just typed.
  const [typed, setTyped] = useState<{ text: string; answers: string[] }>();
  const shown = typed?.text === text ? typed.answers : answersIn(task, text);
  const type = (rank: number, answer: string): void => {
    // With a null character, it would no longer be a text file.
    const answers = shown.map((old, each) => (each === rank ? answer.replaceAll("\0", "") : old));
    const { text } = ask("write_answers", { exercise, answers });
    setTyped({ text, answers });
    code.put({ path, text });
  };
  return (
    <div class="answers stack">
      {task.questions.map(({ number, text }, rank) => (
        <label key={number}>
          <span>
            <strong>{t("class.criterion.question", { number })}.</strong> <Sentence text={text} />
          </span>
          <textarea
            rows={5}
            maxLength={10_000}
            value={shown[rank]}
            onInput={({ currentTarget }) => type(rank, currentTarget.value)}
          />
        </label>
      ))}
      <p class="note">{t("workshop.answers.about", { file: path })}</p>
    </div>
  );
}
