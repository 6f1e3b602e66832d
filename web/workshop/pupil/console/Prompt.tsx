import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../../../shared/engine/catalogue";
import { useStore } from "../../../shared/ui/store";
import type { Source } from "../ErrorCard";
import type { Shell } from "./shell";

/** The start of the line that follows an unfinished command. */
function continuation(source: string): string {
  const last = source.slice(source.lastIndexOf("\n") + 1);
  return `\n${last.match(/^ */)?.[0] ?? ""}${last.trimEnd().endsWith(":") ? "    " : ""}`;
}

/** Where commands and answers are typed. A command of several lines ends with an empty one. */
export function Prompt({ shell, code }: { shell: Shell; code: Source }): JSX.Element {
  const t = useText();
  const status = useStore(shell.status);
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  // How far back in the history the text is, and what was being typed before going there.
  const recall = useRef({ back: 0, draft: "" });
  useLayoutEffect(() => {
    if (status === "asking") {
      field.current?.focus();
    }
  }, [status]);

  const submit = async (typed: string): Promise<void> => {
    setText("");
    recall.current.back = 0;
    if (shell.status.value !== "idle") {
      for (const line of typed.split("\n")) {
        shell.answer(line);
      }
    } else if (
      typed.trim() &&
      !(await shell.command(typed.replace(/^ +|(?<=\n) +$/g, ""), code.project()))
    ) {
      setText((since) => typed + continuation(typed) + since);
    }
  };
  const browse = (typed: string, change: number): void => {
    const { history } = shell;
    const back = Math.max(0, Math.min(history.length, recall.current.back + change));
    recall.current = { back, draft: recall.current.back === 0 ? typed : recall.current.draft };
    setText(history[history.length - back] ?? recall.current.draft);
  };
  const press = (event: KeyboardEvent, { value, selectionStart }: HTMLTextAreaElement): void => {
    const beyond =
      event.key === "ArrowUp" ? value.slice(0, selectionStart) : value.slice(selectionStart);
    if (event.key === "c" && event.ctrlKey && value === "") {
      shell.stop();
    } else if (event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing) {
      return;
    } else if (event.key === "Enter") {
      event.preventDefault();
      submit(value);
    } else if ((event.key === "ArrowUp" || event.key === "ArrowDown") && !beyond.includes("\n")) {
      event.preventDefault();
      browse(value, event.key === "ArrowUp" ? 1 : -1);
    }
  };
  return (
    <div class={`prompt ${status}`}>
      <span aria-hidden="true">{status === "idle" ? ">>>" : "⏎"}</span>
      <textarea
        ref={field}
        rows={Math.min(8, text.split("\n").length)}
        value={text}
        aria-label={t(status === "idle" ? "workshop.console.command" : "workshop.console.answer")}
        placeholder={status === "asking" ? t("workshop.console.answer") : undefined}
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={(event) => press(event, event.currentTarget)}
      />
    </div>
  );
}
