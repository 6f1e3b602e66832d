import { Fragment, type JSX } from "preact";
import { useText } from "../../../shared/engine/catalogue";
import { Button } from "../../../shared/ui/Button";
import { FigureField } from "../FigureField";
import type { Group } from "../group";
import type { Line, Pupil } from "../protocol";
import { WrittenRow } from "./WrittenRow";

/** The points of each criterion, the mark and the comment. The fields stay from one pupil to the next. */
export function Figures({
  group,
  line,
  pupil,
}: {
  group: Group;
  line: Line;
  pupil: Pupil;
}): JSX.Element {
  const t = useText();
  const { row } = line;
  const { criteria, out_of } = group.view;
  const setFigure = (key: string) => (text: string) =>
    group.change({ change: "figure", row, key, text });
  const outdated = (key: string): JSX.Element | false =>
    pupil.outdated.includes(key) && <small class="assumed">{t("class.pupil.outdated")}</small>;
  return (
    <section class="card panel" aria-label={t("class.pupil.mark")}>
      <table class="figures">
        <tbody>
          {criteria.map(({ key, title, worth }, rank) => (
            <Fragment key={key}>
              <tr>
                <th scope="row" title={pupil.scores[rank]?.grounds}>
                  {title} {outdated(key)}
                </th>
                <td>
                  <FigureField
                    about={row}
                    label={title}
                    value={pupil.scores[rank]?.given ?? ""}
                    placeholder={pupil.scores[rank]?.proposed}
                    onChange={setFigure(key)}
                  />
                </td>
                <td>/{worth}</td>
              </tr>
              <WrittenRow score={pupil.scores[rank]} />
            </Fragment>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">
              {t("class.pupil.mark")} {line.provisional && "*"} {outdated("")}
            </th>
            <td>
              <FigureField
                about={row}
                label={t("class.pupil.mark")}
                value={pupil.given}
                placeholder={pupil.proposed}
                onChange={setFigure("")}
              />
            </td>
            <td>/{out_of}</td>
          </tr>
        </tfoot>
      </table>
      {pupil.outdated.length > 0 && (
        <Button icon="check" onClick={() => group.change({ change: "confirm", row })}>
          {t("class.pupil.confirm")}
        </Button>
      )}
      <label class="comment">
        {t("class.column.comment")}
        <textarea
          rows={3}
          value={pupil.comment}
          onInput={({ currentTarget }) =>
            group.change({ change: "comment", row, text: currentTarget.value })
          }
        />
      </label>
      <small>
        {t("class.pupil.figures")}
        <br />
        {line.provisional && t("class.provisional")}
      </small>
    </section>
  );
}
