import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { settings } from "../../shared/storage/settings";
import type { Exercise } from "../engine/protocol";
import type { Report } from "../engine/report";
import { Results, VerdictTag } from "../results/Results";
import type { Row } from "./classes";

/** Says which file was marked, for a pupil who handed in several. */
function ChosenFile({ report }: { report: Report }): JSX.Element | null {
  const t = useText();
  const file = report.file.slice(report.file.lastIndexOf("/") + 1);
  const count = report.other_files.length + 1;
  return count > 1 ? (
    <small class="chosen">{t("workshop.other_files", { file, count })}</small>
  ) : null;
}

function PupilRows({ row, width }: { row: Row; width: number }): JSX.Element {
  const t = useText();
  const [open, setOpen] = useState(false);
  const report = useMemo(
    () => row.marked && ask("report", { number: row.number }),
    [row, settings.value.language],
  );
  if (!report) {
    return (
      <tr>
        <th scope="row">{row.pupil}</th>
        <td colSpan={width - 1} class="note">
          {t("workshop.waiting")}
        </td>
      </tr>
    );
  }
  const results = Object.entries(report.functions);
  const found = [report.criteria.interface ?? [], report.criteria.report].flat();
  return (
    <>
      <tr data-pupil={row.pupil} data-status={report.status}>
        <th scope="row">
          <button type="button" class="link" aria-expanded={open} onClick={() => setOpen(!open)}>
            {row.pupil}
          </button>
          <ChosenFile report={report} />
        </th>
        {report.error && results.every(([, { verdict }]) => verdict === "unmarked") ? (
          <td colSpan={Math.max(1, results.length)} class="verdict raised">
            {report.error.text}
          </td>
        ) : (
          results.map(([name, { verdict }]) => (
            <td key={name} data-function={name} data-verdict={verdict}>
              <VerdictTag verdict={verdict} />
            </td>
          ))
        )}
        {found.map((yes, rank) => (
          <td key={rank}>{t(yes ? "marking.yes" : "marking.no")}</td>
        ))}
      </tr>
      {open && (
        <tr class="opened">
          <td colSpan={width}>
            <code class="note">{report.file}</code>
            <Results report={report} />
          </td>
        </tr>
      )}
    </>
  );
}

export function ClassTable({ exercise, rows }: { exercise: Exercise; rows: Row[] }): JSX.Element {
  const t = useText();
  const headings = [
    t("marking.column.pupil"),
    ...exercise.functions.map(({ name }) => name),
    ...(exercise.has_interface ? [t("marking.column.interface")] : []),
    t("marking.column.report"),
  ];
  return (
    <div class="scroller">
      <table class="class-table">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <PupilRows key={row.number} row={row} width={headings.length} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
