// Beside the editor: what is wrong with the exercise, and its statement as pupils will read it.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useText } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { settings } from "../../../shared/storage/settings";
import { classes } from "../../../shared/ui/Button";
import { Problem } from "../../../shared/ui/fields";
import { entriesOf } from "../../course/exercises";
import type { Finding, Statement, TextFile } from "../../engine/protocol";
import { Markdown } from "../../Markdown";
import type { Running } from "../../python/useRunning";
import { Findings } from "../Findings";
import { findingOf } from "./actions";

/** The files are read again once the teacher has stopped typing for this long. */
const PAUSE_MS = 300;

export interface Checked {
  files: TextFile[];
  findings: Finding[];
}

/** While the engine refuses the files, it is their last statement, with the refusal as its finding. */
export function useStatement(files: TextFile[]): Statement {
  const read = (last: Statement): Statement => {
    try {
      return ask("statement", { entries: entriesOf(files) });
    } catch (error) {
      return { ...last, statement_findings: [findingOf(error)] };
    }
  };
  const [shown, show] = useState(() =>
    read({ statement: "", pictures: {}, statement_findings: [] }),
  );
  useEffect(() => {
    const timer = setTimeout(() => show(read(shown)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [files, settings.value.language]);
  return shown;
}

interface Props {
  files: TextFile[];
  statement: Statement;
  check: Running<Checked>;
  onShow(finding: Finding): void;
}

export function Preview({ files, statement, check, onShow }: Props): JSX.Element {
  const t = useText();
  const isFresh = check.done?.files === files;
  // A check's findings stay in sight while they are mended. Those of a statement are always new.
  const found = check.done?.findings.filter(({ ok, file }) => isFresh || !(ok || file)) ?? [];
  const more = statement.statement_findings.filter(({ text }) =>
    found.every((other) => other.text !== text),
  );
  const isReady = found.every(({ ok }) => ok);
  return (
    <section class="card panel side" aria-label={t("workshop.tab.statement")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must scroll by keyboard */}
      <div id="side" tabIndex={0}>
        <Problem text={check.failure} />
        <div role="status" class="checked">
          {check.running && t("workshop.running")}
          {isFresh && (
            <strong>{t(isReady ? "workshop.verify.ok" : "workshop.verify.faulty")}</strong>
          )}
          <Findings findings={more} onShow={onShow} />
          <div class={classes(!isFresh && "stale")}>
            <Findings findings={found} onShow={onShow} />
          </div>
        </div>
        <Markdown text={statement.statement} pictures={statement.pictures} />
      </div>
    </section>
  );
}
