// One mark from several exercises.

import type { JSX } from "preact";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { Button } from "../../../shared/ui/Button";
import { FigureField } from "../FigureField";
import { term } from "./term";

function Weights(): JSX.Element {
  const t = useText();
  const { columns } = term.view;
  const weighAll = (): void =>
    term.weigh(
      columns.map(({ id }) => id),
      "1",
    );
  return (
    <div class="stack">
      <p class="note">{t("term.weights.detail")}</p>
      <table class="figures">
        <tbody>
          {columns.map(({ id, title, weight }) => (
            <tr key={id}>
              <th scope="row">{title}</th>
              <td>
                <FigureField
                  label={t("term.weights.of", { title })}
                  value={weight}
                  placeholder="0"
                  onChange={(text) => term.weigh([id], text)}
                />
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("class.scale.out_of")}</th>
            <td>
              <FigureField
                label={t("class.scale.out_of")}
                value={term.roll.view.out_of}
                onChange={(text) => term.roll.change({ change: "worth", key: "", text })}
              />
            </td>
          </tr>
        </tfoot>
      </table>
      <div class="row">
        <Button onClick={() => reporting(weighAll)}>{t("term.weights.all")}</Button>
      </div>
    </div>
  );
}

function Marks(): JSX.Element {
  const t = useText();
  const { roll } = term;
  const { rows, out_of } = roll.view;
  const { marks } = term.view;
  return (
    <table class="figures term-marks">
      <thead>
        <tr>
          <th scope="col">{t("marking.column.pupil")}</th>
          <th scope="col">{t("class.column.mark", { total: out_of })}</th>
          <th scope="col">{t("class.column.comment")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ row, name, provisional }, rank) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            <td>
              <FigureField
                label={t("term.marks.of", { name })}
                value={marks[rank]?.given ?? ""}
                placeholder={marks[rank]?.proposed}
                onChange={(text) => roll.change({ change: "figure", row, key: "", text })}
              />
              {provisional && "*"}
            </td>
            <td>
              <input
                type="text"
                aria-label={t("term.comment.of", { name })}
                value={marks[rank]?.comment}
                onInput={({ currentTarget }) =>
                  reporting(() =>
                    roll.change({ change: "comment", row, text: currentTarget.value }),
                  )
                }
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function OneMark(): JSX.Element {
  const t = useText();
  return (
    <div class="one-mark">
      <Weights />
      <div class="stack">
        <p class="note">
          {t("class.pupil.figures")}{" "}
          {term.roll.view.rows.some(({ provisional }) => provisional) && t("class.provisional")}
        </p>
        <Marks />
      </div>
    </div>
  );
}
