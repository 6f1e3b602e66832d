// The teacher's last word on who wrote what.

import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { Button } from "../../../shared/ui/Button";
import { closeDialog, Dialog } from "../../../shared/ui/Dialog";
import { Problem } from "../../../shared/ui/fields";
import type { Group } from "../group";
import type { Change, Line } from "../protocol";

/** Gives `take` the form's fields when it is sent. */
export function submitting(take: (text: (name: string) => string, data: FormData) => void) {
  return (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    take((name) => String(data.get(name)), data);
  };
}

export function RowDialog({
  group,
  line: { row, name },
}: {
  group: Group;
  line: Line;
}): JSX.Element {
  const t = useText();
  const [problem, setProblem] = useState("");
  const [{ files }] = useState(() => ask("class.pupil", { exercise: group.exercise, row }));
  const others = group.view.rows.filter((other) => other.row !== row);
  const apply = (change: Change) =>
    reporting(() => {
      group.change(change);
      closeDialog();
    }, setProblem);
  return (
    <Dialog title={name}>
      <form
        class="row inline"
        onSubmit={submitting((text) => apply({ change: "rename", row, text: text("name") }))}
      >
        <label class="grow">
          {t("class.edit.name")}
          <input type="text" name="name" defaultValue={name} data-first />
        </label>
        <Button>{t("class.edit.rename")}</Button>
      </form>
      {others.length > 0 && (
        <form
          class="row inline"
          onSubmit={submitting((text) =>
            apply({ change: "merge", row, into: Number(text("into")) }),
          )}
        >
          <label class="grow">
            {t("class.edit.into")}
            <select name="into" required>
              <option value="">…</option>
              {others.map((other) => (
                <option key={other.row} value={other.row}>
                  {other.name}
                </option>
              ))}
            </select>
          </label>
          <Button>{t("class.edit.merge")}</Button>
        </form>
      )}
      {files.length > 0 && (
        <form
          onSubmit={submitting((text, data) =>
            apply({
              change: "split",
              row,
              text: text("name"),
              paths: data.getAll("path").map(String),
            }),
          )}
        >
          <div class="row inline">
            <label class="grow">
              {t("class.edit.other")}
              <input type="text" name="name" />
            </label>
            <Button>{t("class.edit.split")}</Button>
          </div>
          <p class="note">{t("class.edit.split.detail")}</p>
          {files.map(({ path }) => (
            <label key={path} class="switch ticked">
              <input type="checkbox" name="path" value={path} />
              {path}
            </label>
          ))}
        </form>
      )}
      <Problem text={problem} />
      <div class="row">
        {files.filter(({ kind }) => kind === "python").length > 1 && (
          <Button onClick={() => apply({ change: "spread", row })}>{t("class.edit.spread")}</Button>
        )}
        <Button kind="danger" icon="trash" onClick={() => apply({ change: "remove", row })}>
          {t("class.edit.remove")}
        </Button>
      </div>
    </Dialog>
  );
}
