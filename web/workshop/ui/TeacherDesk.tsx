import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { settings } from "../../shared/storage/settings";
import { Button } from "../../shared/ui/Button";
import { download } from "../../shared/ui/download";
import { Problem } from "../../shared/ui/fields";
import { useStore } from "../../shared/ui/store";
import { classes, type Row } from "../classes";
import { ask, reportOf, useText } from "../engine";
import { gather, type Picked } from "../files/gather";
import type { Game, Report } from "../report";
import { PickButton, useDrop } from "./FileInputs";
import { Results, VerdictTag } from "./Results";
import { Handout } from "./Statement";

/** Says which file was marked, for a pupil who handed in several. */
function ChosenFile({ report }: { report: Report }): JSX.Element | null {
  const t = useText();
  const file = report.file.slice(report.file.lastIndexOf("/") + 1);
  const count = report.other_files.length + 1;
  return count > 1 ? (
    <small class="chosen">{t("workshop.other_files", { file, count })}</small>
  ) : null;
}

function PupilRows({ game, row, width }: { game: Game; row: Row; width: number }): JSX.Element {
  const t = useText();
  const [open, setOpen] = useState(false);
  const report = useMemo(() => row.marked && reportOf(row.number), [row, settings.value.language]);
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
        {report.error ? (
          <td colSpan={results.length} class="verdict raised">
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
            <Results game={game} report={report} />
          </td>
        </tr>
      )}
    </>
  );
}

function ClassTable({ game, rows }: { game: Game; rows: Row[] }): JSX.Element {
  const t = useText();
  const exercise = ask("exercise", { game });
  const headings = [
    t("marking.column.pupil"),
    ...exercise.functions,
    ...(exercise.has_interface ? [t("marking.column.interface")] : []),
    t("marking.column.report"),
  ];
  return (
    <div class="scroller">
      <table>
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
            <PupilRows key={row.number} game={game} row={row} width={headings.length} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function TeacherDesk({ game }: { game: Game }): JSX.Element {
  const t = useText();
  const group = classes[game];
  const { rows, leftOut, running, failure } = useStore(group);
  const [problem, setProblem] = useState("");
  const add = async (picked: Promise<Picked[]>): Promise<void> => {
    try {
      setProblem(group.add(await gather(await picked)) > 0 ? "" : t("marking.nothing"));
    } catch (error) {
      setProblem(t("workshop.cannot_read", { cause: (error as Error).message }));
    }
  };
  const over = useDrop(add);
  const count = rows.filter(({ marked }) => marked).length;
  const isComplete = count === rows.length;
  return (
    <div class="sheet stack">
      <section class={`card panel drop ${over ? "over" : ""}`}>
        <h2>{t("workshop.drop")}</h2>
        <p>{t("workshop.drop.detail")}</p>
        <div class="row">
          <PickButton folder kind="primary" onPick={add}>
            {t("workshop.pick_folder")}
          </PickButton>
          <PickButton onPick={add}>{t("workshop.pick_files")}</PickButton>
        </div>
        <Handout game={game} />
        <Problem text={failure ? t("marking.no_start", { output: failure }) : problem} />
        <Problem mild text={leftOut.length > 0 ? ask("left_out", { paths: leftOut }) : ""} />
      </section>
      {rows.length > 0 && (
        <section class="card panel">
          <div class="row">
            <h2 class="grow" aria-live="polite">
              {t("workshop.progress", { count, total: rows.length })}
            </h2>
            {!isComplete && (
              <Button
                icon={running ? "pause" : "play"}
                onClick={() => (running ? group.stop() : group.resume())}
              >
                {t(running ? "workshop.stop" : "workshop.resume")}
              </Button>
            )}
            <Button
              kind="primary"
              icon="download"
              disabled={!isComplete}
              onClick={() => download(`${t("workshop.csv.name", { game })}.csv`, group.csv())}
            >
              {t("workshop.csv")}
            </Button>
            <Button icon="trash" onClick={() => group.clear()}>
              {t("workshop.clear")}
            </Button>
          </div>
          <ClassTable game={game} rows={rows} />
          <small>{t("workshop.table.detail")}</small>
        </section>
      )}
    </div>
  );
}
