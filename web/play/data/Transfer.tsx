import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reporting, useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { showDialog } from "../../shared/ui/Dialog";
import { download } from "../../shared/ui/download";
import { Problem } from "../../shared/ui/fields";
import { FileButton } from "../sharing/files";
import { OpenDialog } from "../sharing/OpenDialog";
import { exportData, importData } from "./playerData";

/** The buttons that carry the player's data to another device. A save is opened, as anywhere. */
export function Transfer(): JSX.Element {
  const t = useText();
  const [problem, setProblem] = useState("");
  const take = async (file: File): Promise<void> => {
    if (!(await importData(file))) {
      showDialog(<OpenDialog given={file} />);
    }
  };
  return (
    <div class="stack">
      <small>{t("page.data.about")}</small>
      <div class="row">
        <Button icon="download" onClick={() => download("marelle-data.json", exportData())}>
          {t("page.data.export")}
        </Button>
        <FileButton
          text={t("page.data.import")}
          onPick={(file) => reporting(() => take(file), setProblem)}
        />
      </div>
      {problem && <Problem text={problem} />}
    </div>
  );
}
