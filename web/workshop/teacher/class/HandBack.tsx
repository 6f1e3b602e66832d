import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { Button } from "../../../shared/ui/Button";
import { download } from "../../../shared/ui/download";
import type { Task } from "../../course/exercises";
import { PickButton } from "../../files/FileInputs";
import { writeZip } from "../../files/zip";
import type { Group } from "../group";
import { printSheets } from "../printing";
import type { Dropped } from "../useDropped";

type Icon = "print" | "download" | "copy";

export function HandBack({
  task,
  group,
  dropped,
}: {
  task: Pick<Task, "name">;
  group: Group;
  dropped: Dropped;
}): JSX.Element {
  const t = useText();
  const [column, setColumn] = useState("");
  const { exercise } = group;
  const { rows } = group.view;
  if (rows.some(({ status }) => status === "waiting")) {
    return <p>{t("class.back.wait")}</p>;
  }
  const count = rows.filter(({ held_back }) => held_back).length;
  const saveSheets = async (): Promise<void> => {
    const { files, note } = ask("class.sheets", { exercise });
    download(`${t("class.back.zip.name", { name: task.name })}.zip`, await writeZip(files));
    dropped.tell({ notes: [note] });
  };
  const saveTable = (commas: boolean) => (): void =>
    download(
      `${t("class.back.csv.name", { name: task.name })}.csv`,
      ask("class.csv", { exercise, commas }).text,
    );
  const copyColumn = async (): Promise<void> => {
    const { text, notes } = ask("class.column", { exercise });
    dropped.tell({ notes });
    setColumn("");
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A school's plain http server gets no clipboard.
      setColumn(text);
    }
  };
  const accept = (): void => {
    ask("class.accept", { exercise });
    group.changed();
  };
  const way = (label: string, detail: string, icon: Icon, action: () => unknown): JSX.Element => (
    <>
      <Button icon={icon} onClick={() => reporting(action, (problem) => dropped.tell({ problem }))}>
        {label}
      </Button>
      <p class="note">{detail}</p>
    </>
  );
  return (
    <>
      {count > 0 && (
        <div class="row">
          <p class="problem mild grow">{t("class.worksheet.provisional", { count })}</p>
          <Button onClick={() => reporting(accept)}>{t("class.back.accept")}</Button>
        </div>
      )}
      <div class="ways">
        {way(t("class.back.print"), t("class.back.print.detail"), "print", () =>
          printSheets(group, t("class.back.print")),
        )}
        {way(t("class.back.zip"), t("class.back.zip.detail"), "download", saveSheets)}
        <PickButton onPick={dropped.take}>{t("class.back.worksheet")}</PickButton>
        <p class="note">{t("class.back.worksheet.detail")}</p>
        {way(t("class.back.column"), t("class.back.column.detail"), "copy", copyColumn)}
        {way(
          t("class.back.semicolons"),
          t("class.back.semicolons.detail"),
          "download",
          saveTable(false),
        )}
        {way(t("class.back.commas"), t("class.back.commas.detail"), "download", saveTable(true))}
      </div>
      {column && (
        <label>
          {t("class.back.column.by_hand")}
          <textarea readOnly value={column} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
    </>
  );
}
