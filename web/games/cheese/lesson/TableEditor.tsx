import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { explain, translate, useText } from "../../../shared/engine/catalogue";
import { ask, Refusal } from "../../../shared/engine/client";
import type { LessonOf } from "../../../shared/engine/protocol";
import { clearings } from "../../../shared/storage/local";
import { Button } from "../../../shared/ui/Button";
import { Dialog } from "../../../shared/ui/Dialog";
import { Problem, Switch } from "../../../shared/ui/fields";
import { notify } from "../../../shared/ui/notices";
import { type Fault, SourceField, selectFault } from "./SourceField";
import type { Worked } from "./useReply";
import "./editor.css";

/** How long typing must pause before the table is read. */
const PAUSE_MS = 400;

interface Draft {
  text: string;
  count_start: boolean;
  minimise: boolean;
}

type Reading =
  { code: string; size: string; warnings: string[] } | { problem: string; fault?: Fault };

/** What was typed over each grid and not used, so that closing the editor loses nothing. */
const drafts = new Map<string, Draft>();
clearings.subscribe(() => drafts.clear());

async function readTable(draft: Draft): Promise<Reading> {
  try {
    const { code, warnings } = await ask("cheese.read", draft);
    const { grid } = await ask("cheese.lesson", { code });
    const size = { rows: grid.length, columns: grid[0]?.length ?? 0 };
    return { code, size: translate("page.lesson.editor.read", size), warnings };
  } catch (error) {
    return { problem: explain(error), fault: error instanceof Refusal ? error.failure : undefined };
  }
}

interface Props {
  of: LessonOf;
  lesson: Worked;
  onNumber(fromZero: boolean): void;
  onOpen(code: string): void;
}

/** A teacher's own table, typed or pasted, and its rules. */
export function TableEditor({ of, lesson, onNumber, onOpen }: Props): JSX.Element {
  const t = useText();
  const { source, count_start, minimise } = lesson;
  const [draft, setDraft] = useState(
    drafts.get(of.code) ?? { text: source.trimEnd(), count_start, minimise },
  );
  const [fromZero, setFromZero] = useState(Boolean(of.from_zero));
  const [reading, setReading] = useState<Reading & { text?: string }>({ problem: "" });
  const field = useRef<HTMLTextAreaElement>(null);

  const check = async (): Promise<Reading> => {
    const result = await readTable(draft);
    setReading({ ...result, text: draft.text });
    return result;
  };
  useEffect(() => {
    const timer = setTimeout(check, reading.text === undefined ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  const change = (part: Partial<Draft>): void => {
    drafts.set(of.code, { ...draft, ...part });
    setDraft({ ...draft, ...part });
  };
  const use = async (): Promise<void> => {
    const result = await check();
    if ("code" in result) {
      drafts.delete(of.code);
      onNumber(fromZero);
      // A grid read again has lost its level, so its code differs and its work would be left behind.
      const same =
        draft.text.trim() === source.trim() &&
        draft.count_start === count_start &&
        draft.minimise === minimise;
      onOpen(same ? of.code : result.code);
      notify({ text: same ? "" : result.warnings.join(" "), kind: "problem" });
    } else if (field.current) {
      selectFault(field.current, result.fault);
    }
  };
  const failed = "problem" in reading;
  return (
    <Dialog title={t("page.lesson.edit")}>
      <SourceField
        field={field}
        text={draft.text}
        fault={failed && reading.text === draft.text ? reading.fault : undefined}
        onChange={(text) => change({ text })}
      />
      <div class="lesson-reading">
        <Problem text={failed ? reading.problem : ""} />
        <div role="status">
          {!failed && [reading.size, ...reading.warnings].map((note) => <p key={note}>{note}</p>)}
        </div>
      </div>
      <Switch
        label={t("page.lesson.editor.count_start")}
        checked={draft.count_start}
        onChange={(checked) => change({ count_start: checked })}
      />
      <Switch
        label={t("page.lesson.editor.minimise")}
        checked={draft.minimise}
        onChange={(checked) => change({ minimise: checked })}
      />
      <Switch label={t("page.lesson.editor.from_zero")} checked={fromZero} onChange={setFromZero} />
      <Button kind="primary" onClick={use}>
        {t("page.lesson.editor.use")}
      </Button>
    </Dialog>
  );
}
