// All that the teacher needs to mark one pupil: the files, the verdicts, and the figures.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { Button } from "../../../shared/ui/Button";
import { dialog, showDialog } from "../../../shared/ui/Dialog";
import { Icon } from "../../../shared/ui/Icon";
import { go } from "../../../shared/ui/route";
import { Results } from "../../results/Results";
import { RowDialog } from "../class/RowDialog";
import type { Group } from "../group";
import { printSheets } from "../printing";
import type { Line } from "../protocol";
import { Earlier } from "./Earlier";
import { Figures } from "./Figures";
import { Files } from "./Files";
import { PlayButton } from "./Game";
import "./pupil.css";

const WITH_ALT: Record<string, number> = { PageUp: -1, PageDown: 1 };
const OUTSIDE_FIELDS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Alt with Page Up and Page Down works while typing too; the arrows work anywhere else. */
function useTurning(turn: (by: number) => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key, altKey, ctrlKey, metaKey, shiftKey, target } = event;
      const usesArrows =
        target instanceof Element &&
        target.closest("input, textarea, select, .editor, [role=tablist]");
      const by = altKey ? WITH_ALT[key] : usesArrows ? undefined : OUTSIDE_FIELDS[key];
      if (by && !ctrlKey && !metaKey && !shiftKey && !dialog.value) {
        event.preventDefault();
        turn(by);
      }
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, [turn]);
}

interface Props {
  /** The screen's address without the number of the row, and that of the class. */
  address: string;
  back?: string;
  group: Group;
  line: Line;
  /** Changes who the pupil is, where that is not the group's to say. */
  onEdit?(row: number): void;
}

export function PupilScreen({ address, back = address, group, line, onEdit }: Props): JSX.Element {
  const t = useText();
  const { row, name } = line;
  const { rows } = group.view;
  const pupil = useMemo(() => ask("class.pupil", { exercise: group.exercise, row }), [group, line]);
  const rank = rows.indexOf(line);
  const turn = (by: number): void => {
    const next = rows[rank + by];
    const field = document.activeElement;
    if (next && field instanceof HTMLElement) {
      // Leaving a field has its figure taken. The focus comes back, for the next pupil's.
      field.blur();
      field.focus();
    }
    if (next && !field?.matches("input:invalid")) {
      go(`${address}/${next.row}`, true);
    }
  };
  useTurning(turn);
  const same =
    pupil.same_as.length > 0 ? [t("class.pupil.same", { names: pupil.same_as.join(", ") })] : [];
  return (
    <>
      <div class="row pupil-bar">
        <a class="button quiet" href={`#${back}`}>
          <Icon name="menu" /> {t("class.pupil.back")}
        </a>
        <Button
          icon="left"
          label={t("class.pupil.previous")}
          disabled={rank === 0}
          onClick={() => turn(-1)}
        />
        <Button
          icon="right"
          label={t("class.pupil.next")}
          disabled={rank === rows.length - 1}
          onClick={() => turn(1)}
        />
        <h2 aria-live="polite">{name}</h2>
        <small>
          {rank + 1}/{rows.length}
        </small>
        <Button
          kind="quiet"
          icon="pencil"
          label={t("class.edit", { name })}
          onClick={() =>
            onEdit ? onEdit(row) : showDialog(<RowDialog group={group} line={line} />)
          }
        />
        <small class="assumed grow">{[...line.notes, ...same].join(" ")}</small>
        {pupil.report && <PlayButton exercise={group.exercise} row={row} name={name} />}
        <Button
          kind="quiet"
          icon="print"
          label={t("class.pupil.print")}
          disabled={line.status === "waiting"}
          onClick={() => reporting(() => printSheets(group, name, row))}
        />
        <Button
          icon={group.value.unsaved ? "download" : "check"}
          onClick={() => reporting(() => group.save())}
        >
          {t("class.save")}
        </Button>
      </div>
      <div class="pupil-panes">
        <Files key={row} group={group} row={row} pupil={pupil} />
        <section key={`verdicts ${row}`} class="card panel" aria-label={t("class.pupil.verdicts")}>
          <Earlier group={group} row={row} pupil={pupil} />
          <h3>{pupil.report ? t("class.pupil.verdicts") : line.label}</h3>
          {pupil.report && <Results report={pupil.report} />}
        </section>
        <Figures group={group} line={line} pupil={pupil} />
      </div>
    </>
  );
}
