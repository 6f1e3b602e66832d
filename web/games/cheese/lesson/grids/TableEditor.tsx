import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { explain, translate, useText } from "../../../../shared/engine/catalogue";
import { ask } from "../../../../shared/engine/client";
import { Refusal } from "../../../../shared/engine/protocol";
import { Keeper } from "../../../../shared/storage/kept";
import type { Fields } from "../../../../shared/storage/local";
import { shelf } from "../../../../shared/storage/RecentDialog";
import { Button } from "../../../../shared/ui/Button";
import { Dialog, showDialog } from "../../../../shared/ui/Dialog";
import { isTyping, Problem, Switch } from "../../../../shared/ui/fields";
import { useStore } from "../../../../shared/ui/store";
import type { LessonOf, TableRules } from "../../protocol";
import { RuleFields } from "../../RuleFields";
import { teach, visits } from "../progress";
import { type Fault, SourceField, selectFault } from "./SourceField";
import "./editor.css";

/** How long typing must pause before the table is read. */
const PAUSE_MS = 400;

interface Draft extends TableRules {
  text: string;
  /** The code of the grid that it was typed over. */
  over: string;
}

function interpret({ text, over, count_start, minimise }: Fields): Draft | null {
  const rules = { count_start: count_start === true, minimise: minimise === true };
  return typeof text === "string" && typeof over === "string" ? { text, over, ...rules } : null;
}

/** What was typed, until it has become a grid with nothing left over. */
const drafts = new Keeper("cheese.draft", interpret);

export const draftShelf = shelf(drafts, {
  describe: ({ text }) => ({ title: translate("page.lesson.draft"), detail: text.slice(0, 40) }),
  show({ over }) {
    teach(over);
    showDialog(<TableEditor of={visits.held.value?.data ?? { code: over }} />);
  },
});

type Reading =
  { code: string; size: string; warnings: string[] } | { problem: string; fault?: Fault };

function readTable({ text, count_start, minimise }: Draft): Reading {
  try {
    const { code, warnings } = ask("cheese.read", { text, count_start, minimise });
    const { grid } = ask("cheese.lesson", { code });
    const size = { rows: grid.length, columns: grid[0]?.length ?? 0 };
    return { code, size: translate("page.lesson.editor.read", size), warnings };
  } catch (error) {
    return { problem: explain(error), fault: error instanceof Refusal ? error.failure : undefined };
  }
}

/** A teacher's own table, typed or pasted, and its rules. */
export function TableEditor({ of }: { of: LessonOf }): JSX.Element {
  const t = useText();
  const original = useMemo((): Draft => {
    const { source, count_start, minimise } = ask("cheese.lesson", { code: of.code });
    return { text: source.trimEnd(), over: of.code, count_start, minimise };
  }, [of.code]);
  const held = useStore(drafts.held);
  const kept = held?.data.over === of.code ? held : null;
  const draft = kept?.data ?? original;
  const [fromZero, setFromZero] = useState(Boolean(of.from_zero));
  const [reading, setReading] = useState(() => ({ ...readTable(draft), of: draft }));
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => setReading({ ...readTable(draft), of: draft }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  const change = (part: Partial<Draft>): void => {
    const goesOn = kept && isTyping(draft.text, part.text ?? draft.text);
    drafts[goesOn ? "change" : "begin"]({ ...draft, ...part });
  };
  const use = (): void => {
    const result = readTable(draft);
    setReading({ ...result, of: draft });
    if ("problem" in result) {
      field.current && selectFault(field.current, result.fault);
      return;
    }
    // A warning is read here, beside the switch that it names, before the table is used.
    const whole = result.warnings.length === 0;
    if (whole || reading.of === draft) {
      // A grid read again has lost its level, so its code differs and its work would be left behind.
      const again = readTable(original);
      const unchanged = "code" in again && again.code === result.code;
      drafts.forget(whole ? kept : null);
      teach(unchanged ? of.code : result.code, { from_zero: fromZero });
    }
  };
  const failed = "problem" in reading;
  return (
    <Dialog title={t("page.lesson.edit")}>
      <SourceField
        field={field}
        text={draft.text}
        fault={failed && reading.of === draft ? reading.fault : undefined}
        onChange={(text) => change({ text })}
      />
      <div class="lesson-reading">
        <Problem text={failed ? reading.problem : ""} />
        <div role="status">
          {!failed && [reading.size, ...reading.warnings].map((note) => <p key={note}>{note}</p>)}
        </div>
      </div>
      <RuleFields options={draft} onChange={change} />
      <Switch label={t("page.lesson.editor.from_zero")} checked={fromZero} onChange={setFromZero} />
      <Button kind="primary" onClick={use}>
        {t("page.lesson.editor.use")}
      </Button>
    </Dialog>
  );
}
