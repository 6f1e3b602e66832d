import type { JSX, RefObject } from "preact";
import { useId } from "preact/hooks";
import { useText } from "../../../../shared/engine/catalogue";

/** A place in the text, from 1. A column of 0 stands for the whole line. */
export interface Fault {
  line: number;
  column: number;
}

/** The line in three: before the fault, the word at fault, and after it. */
function around(line: string, column: number): [string, string, string] {
  if (column === 0) {
    return ["", line, ""];
  }
  const before = [...line].slice(0, column - 1).join("");
  const rest = line.slice(before.length);
  // Between tabs or semicolons, a comma or a space belongs to the cell.
  const cell = /[\t;]/.test(line) ? /^[^\t;]+|^./u : /^[^\s,\]]+|^./u;
  const word = rest.match(cell)?.[0] ?? "";
  return [before, word, rest.slice(word.length)];
}

/** Puts the caret on the fault, ready to type over it. */
export function selectFault(field: HTMLTextAreaElement, fault: Fault | undefined): void {
  field.focus();
  if (fault?.line) {
    const lines = field.value.split("\n");
    const [before, word] = around(lines[fault.line - 1] ?? "", fault.column);
    const start = [...lines.slice(0, fault.line - 1), before].join("\n").length;
    field.setSelectionRange(start, start + word.length);
    field.parentElement
      ?.querySelector("mark")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

function Marked({ line, column }: { line: string; column: number }): JSX.Element {
  const [before, word, after] = around(line, column);
  return (
    <div class="faulty">
      {before}
      <mark>{word || " "}</mark>
      {after}
    </div>
  );
}

interface Props {
  field: RefObject<HTMLTextAreaElement | null>;
  text: string;
  fault: Fault | undefined;
  onChange(text: string): void;
}

/** A text area above a copy of its text, which numbers the lines and marks the fault. */
export function SourceField({ field, text, fault, onChange }: Props): JSX.Element {
  const t = useText();
  const id = useId();
  return (
    <div class="field lesson-source">
      <label for={id}>{t("page.lesson.editor.label")}</label>
      <div class="lesson-source-frame">
        <div class="lesson-source-lines" aria-hidden="true">
          {text
            .split("\n")
            .map((line, index) =>
              index + 1 === fault?.line ? (
                <Marked key={index} line={line} column={fault.column} />
              ) : (
                <div key={index}>{line}</div>
              ),
            )}
        </div>
        <textarea
          ref={field}
          id={id}
          data-first
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={fault !== undefined}
          aria-describedby={`${id}-forms`}
          value={text}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </div>
      <small id={`${id}-forms`}>{t("page.lesson.editor.forms")}</small>
    </div>
  );
}
