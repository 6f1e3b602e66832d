import type { JSX } from "preact";
import { useText } from "../../../shared/engine/catalogue";
import { Button } from "../../../shared/ui/Button";
import { showDialog } from "../../../shared/ui/Dialog";
import { Icon, type IconName } from "../../../shared/ui/Icon";
import { RowDialog } from "../class/RowDialog";
import type { Line } from "../protocol";
import type { Cell, Column } from "./protocol";
import { TERM_ADDRESS, term } from "./term";

const ICONS: Record<Cell["standing"], IconName> = {
  none: "minus",
  waiting: "history",
  begun: "pencil",
  stuck: "close",
  done: "check",
  unjudged: "help",
};

export function editPupil(row: number): void {
  const line = term.roll.view.rows.find((each) => each.row === row);
  if (line) {
    showDialog(<RowDialog group={term.roll} line={line} />);
  }
}

/** A long name may be cut after any of its underscores. */
function breakable(name: string): string {
  return name.replaceAll("_", "_\u200b");
}

function Square({ column, cell, row }: { column: Column; cell: Cell; row: number }): JSX.Element {
  const t = useText();
  const { standing, label, obstacle, cause, caution, points, provisional, hints, model } = cell;
  const help = model ? t("term.model") : hints > 0 ? t("term.hints", { count: hints }) : "";
  const content = (
    <>
      <span class="sign">
        <span role="img" aria-label={label}>
          <Icon name={ICONS[standing]} />
        </span>
        {points}
        {provisional && "*"}
        {caution && (
          <span role="img" class="caution" aria-label={caution}>
            <Icon name="warning" />
          </span>
        )}
      </span>
      {obstacle && <small aria-hidden="true">{breakable(obstacle)}</small>}
      {help && <small class="helped">{help}</small>}
    </>
  );
  return (
    <td
      data-exercise={column.id}
      data-standing={standing}
      title={[label, cause, caution].filter(Boolean).join("\n")}
    >
      {column.exercise ? <a href={`#${TERM_ADDRESS}/${column.id}/${row}`}>{content}</a> : content}
    </td>
  );
}

function Heading({ column: { id, exercise, title, cells } }: { column: Column }): JSX.Element {
  const t = useText();
  const count = (wanted: Cell["standing"]): number =>
    cells.filter(({ standing }) => standing === wanted).length;
  const stuck = count("stuck");
  return exercise ? (
    <th scope="col">
      <a href={`#${TERM_ADDRESS}/${id}`}>{title}</a>
      <small>{t("term.count", { done: count("done") })}</small>
      <small class="caution">{stuck > 0 ? t("term.count.stuck", { stuck }) : "\u00a0"}</small>
    </th>
  ) : (
    <th scope="col">
      {breakable(title)}
      <small class="caution">{t("term.absent_exercise")}</small>
    </th>
  );
}

function PupilHeading({ line: { row, name, status, label, notes } }: { line: Line }): JSX.Element {
  const t = useText();
  return (
    <th scope="row">
      <div>
        <span>{name}</span>
        <Button
          kind="quiet"
          icon="pencil"
          label={t("class.edit", { name })}
          onClick={() => editPupil(row)}
        />
      </div>
      {status === "absent" && <small>{label}</small>}
      {notes.length > 0 && <small class="assumed">{notes.join(" ")}</small>}
    </th>
  );
}

/** Pupils against exercises. */
export function TermTable(): JSX.Element {
  const t = useText();
  const { columns, advice } = term.view;
  const { rows, out_of } = term.roll.view;
  const hasMark = rows.some(({ points }) => points);
  const hasStar = [...rows, ...columns.flatMap(({ cells }) => cells)].some(
    ({ provisional }) => provisional,
  );
  return (
    <>
      {advice.length > 0 && <p class="advice">{advice.join(" ")}</p>}
      <div class="term-scroller">
        <table class="term-table">
          <thead>
            <tr>
              <th scope="col">{t("marking.column.pupil")}</th>
              {columns.map((column) => (
                <Heading key={column.id} column={column} />
              ))}
              {hasMark && <th scope="col">{t("class.column.mark", { total: out_of })}</th>}
            </tr>
          </thead>
          <tbody>
            {rows.map((line, rank) => (
              <tr key={line.row} data-pupil={line.name}>
                <PupilHeading line={line} />
                {columns.map((column) => {
                  const cell = column.cells[rank];
                  return cell && <Square key={column.id} {...{ column, cell }} row={line.row} />;
                })}
                {hasMark && (
                  <td class="whole-mark">
                    {line.points}
                    {line.provisional && "*"}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="note">
        {hasStar && t("class.provisional")} {t("term.drop.more")}
      </p>
    </>
  );
}
