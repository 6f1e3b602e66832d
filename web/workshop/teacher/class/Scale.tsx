import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { Button } from "../../../shared/ui/Button";
import { Problem } from "../../../shared/ui/fields";
import { FigureField } from "../FigureField";
import type { Group } from "../group";
import { submitting } from "./RowDialog";

export function Scale({ group }: { group: Group }): JSX.Element {
  const t = useText();
  const { criteria, total, out_of } = group.view;
  const [problem, setProblem] = useState("");
  const setWorth = (key: string) => (text: string) => group.change({ change: "worth", key, text });
  const add = submitting((text) => {
    setProblem("");
    reporting(
      () => group.change({ change: "add_criterion", text: text("title"), worth: text("worth") }),
      setProblem,
    );
  });
  return (
    <div class="stack narrow">
      <p class="note">{t("class.scale.detail")}</p>
      <table class="figures">
        <tbody>
          {criteria.map(({ key, title, worth, by_hand }) => (
            <tr key={key}>
              <th scope="row">
                {title} {by_hand && <small>{t("class.scale.by_hand")}</small>}
              </th>
              <td>
                <FigureField label={title} value={worth} onChange={setWorth(key)} />
              </td>
              <td>
                {by_hand && (
                  <Button
                    kind="quiet"
                    icon="trash"
                    label={t("class.scale.remove", { title })}
                    onClick={() => group.change({ change: "remove_criterion", key })}
                  />
                )}
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("class.scale.total")}</th>
            <td class="sum">{total}</td>
          </tr>
          <tr>
            <th scope="row">{t("class.scale.out_of")}</th>
            <td>
              <FigureField label={t("class.scale.out_of")} value={out_of} onChange={setWorth("")} />
            </td>
          </tr>
        </tfoot>
      </table>
      <form key={criteria.length} class="row inline" onSubmit={add}>
        <label class="grow">
          {t("class.scale.new")}
          <input type="text" name="title" />
        </label>
        <input
          type="text"
          class="figure"
          name="worth"
          defaultValue="1"
          aria-label={t("class.scale.worth")}
        />
        <Button icon="plus">{t("class.scale.add")}</Button>
      </form>
      <Problem text={problem} />
    </div>
  );
}
