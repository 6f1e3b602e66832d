import type { JSX } from "preact";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { Button } from "../../../shared/ui/Button";
import { download } from "../../../shared/ui/download";
import type { Task } from "../../course/exercises";
import { PickButton } from "../../files/FileInputs";
import { writeZip } from "../../files/zip";
import type { Class } from "../classes";
import { printSheets } from "../printing";
import type { Dropped } from "../useDropped";

export function HandBack({
  task,
  group,
  dropped,
}: {
  task: Task;
  group: Class;
  dropped: Dropped;
}): JSX.Element {
  const t = useText();
  const { exercise } = group;
  const { rows } = group.view;
  if (rows.some(({ status }) => status === "waiting")) {
    return <p>{t("class.back.wait")}</p>;
  }
  const count = rows.filter(({ provisional }) => provisional).length;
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
  const way = (key: string, icon: "print" | "download", action: () => unknown): JSX.Element => (
    <>
      <Button icon={icon} onClick={() => reporting(action)}>
        {t(`class.back.${key}`)}
      </Button>
      <p class="note">{t(`class.back.${key}.detail`)}</p>
    </>
  );
  return (
    <>
      {count > 0 && <p class="problem mild">{t("class.worksheet.provisional", { count })}</p>}
      <div class="ways">
        {way("print", "print", () => printSheets(group, t("class.back.print")))}
        {way("zip", "download", saveSheets)}
        <PickButton onPick={dropped.take}>{t("class.back.worksheet")}</PickButton>
        <p class="note">{t("class.back.worksheet.detail")}</p>
        {way("semicolons", "download", saveTable(false))}
        {way("commas", "download", saveTable(true))}
      </div>
    </>
  );
}
