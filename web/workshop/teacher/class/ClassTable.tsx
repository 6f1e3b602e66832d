import type { JSX } from "preact";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { Button } from "../../../shared/ui/Button";
import { showDialog } from "../../../shared/ui/Dialog";
import { Icon } from "../../../shared/ui/Icon";
import type { Task } from "../../course/exercises";
import { VerdictTag } from "../../results/Results";
import type { Class } from "../classes";
import type { Line } from "../protocol";
import { RowDialog } from "./RowDialog";

interface Props {
  task: Task;
  group: Class;
}

/** The functions have their verdicts in the table, and the other criteria their points. */
function otherCriteria({ view }: Class) {
  return [...view.criteria.entries()].filter(([, { key }]) => !key.startsWith("function "));
}

function PupilLine({ task, group, line }: Props & { line: Line }): JSX.Element {
  const t = useText();
  const { row, name, status, verdicts, scores } = line;
  const waits = (key: string): string => (key === "report" && line.has_report ? "PDF" : "");
  return (
    <tr data-pupil={name} data-status={status}>
      <th scope="row">
        <a href={`#${task.id}/teacher/${row}`}>{name}</a>
        {line.notes.length > 0 && <small class="assumed">{line.notes.join(" ")}</small>}
      </th>
      {verdicts.length === 0 && (
        <td colSpan={task.functions.length} class={status === "error" ? "verdict" : "note"}>
          {line.label}
        </td>
      )}
      {verdicts.map((verdict, rank) => (
        <td key={rank} data-function={task.functions[rank]?.name} data-verdict={verdict}>
          <VerdictTag verdict={verdict} />
        </td>
      ))}
      {otherCriteria(group).map(([rank, { key }]) => (
        <td key={key} class="number">
          {scores[rank] || <small>{waits(key)}</small>}
        </td>
      ))}
      <td class="number points">
        {line.points}
        <span>{line.provisional && "*"}</span>
      </td>
      <td class="tools">
        {line.has_comment && (
          <span role="img" title={t("class.column.comment")} aria-label={t("class.column.comment")}>
            <Icon name="book" />
          </span>
        )}
        <Button
          kind="quiet"
          icon="pencil"
          label={t("class.edit", { name })}
          onClick={() => showDialog(<RowDialog group={group} line={line} />)}
        />
      </td>
    </tr>
  );
}

function Strays({ group }: { group: Class }): JSX.Element {
  const t = useText();
  const { strays, rows } = group.view;
  const give = (serial: number, row: string) =>
    reporting(() => group.change({ change: "give", serial, row: Number(row) }));
  return (
    <details class="problem mild strays" open={strays.length < 6}>
      <summary>
        {t("class.strays")} ({strays.length})
      </summary>
      {strays.slice(0, 100).map(({ serial, path }) => (
        <label key={serial} class="row">
          {t("class.strays.give", { file: path })}
          <select onChange={({ currentTarget }) => give(serial, currentTarget.value)}>
            <option>…</option>
            {rows.map(({ row, name }) => (
              <option key={row} value={row}>
                {name}
              </option>
            ))}
          </select>
        </label>
      ))}
    </details>
  );
}

export function ClassTable({ task, group }: Props): JSX.Element {
  const t = useText();
  const { rows, strays, notes, out_of } = group.view;
  return (
    <>
      {notes.length > 0 && <p class="problem mild">{notes.join(" ")}</p>}
      {strays.length > 0 && <Strays group={group} />}
      <div class="scroller">
        <table class="class-table">
          <thead>
            <tr>
              <th scope="col">{t("marking.column.pupil")}</th>
              {task.functions.map(({ name }) => (
                <th key={name} scope="col">
                  {task.kind === "test" ? t("workshop.own_tests") : name.replaceAll("_", "_\u200b")}
                </th>
              ))}
              {otherCriteria(group).map(([, { key, title, worth }]) => (
                <th key={key} scope="col" class="number">
                  {title} /{worth}
                </th>
              ))}
              <th scope="col" class="number">
                {t("class.column.mark", { total: out_of })}
              </th>
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.map((line) => (
              <PupilLine key={line.row} task={task} group={group} line={line} />
            ))}
          </tbody>
        </table>
      </div>
      <p class="note">
        {rows.some(({ provisional }) => provisional) && t("class.provisional")}{" "}
        {t("class.drop.more")}
      </p>
    </>
  );
}
