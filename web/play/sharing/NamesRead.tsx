import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { Refusal, type Reply } from "../../shared/engine/protocol";
import { listOf, type PrintJob } from "./jobs";

export function readNames(job: PrintJob): Reply<"names"> | null {
  const names = listOf(job);
  try {
    return names ? ask("names", names) : null;
  } catch (error) {
    if (!(error instanceof Refusal)) {
      throw error;
    }
    return { names: [], summary: error.failure.text, warnings: [] };
  }
}

/** Every pupil that a job's class list gives, so that a misread shows before anything is printed. */
export function NamesRead({ job }: { job: PrintJob }): JSX.Element {
  const label = useText()("page.print.pupils");
  const list = useMemo(() => readNames(job), [job.names, job.file, label]);
  return (
    <div class="names-read">
      <p aria-live="polite">{list && [list.summary, ...list.warnings].join(" ")}</p>
      {list && list.names.length > 0 && (
        <ol aria-label={label}>
          {list.names.map((name, rank) => (
            <li key={rank}>{name}</li>
          ))}
        </ol>
      )}
    </div>
  );
}
