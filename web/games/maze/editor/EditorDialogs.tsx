import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalogue, optionsOf, useText } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { Button } from "../../../shared/ui/Button";
import { closeDialog, Dialog } from "../../../shared/ui/Dialog";
import { download } from "../../../shared/ui/download";
import { Select } from "../../../shared/ui/fields";
import type { MazeDraft } from "../protocol";
import { beginDrawing } from "./draft";

const FORMATS = {
  lists: "page.format.lists",
  posts: "page.format.posts",
  num: "page.format.num",
  blocks: "page.format.blocks",
} as const;

export function BlankDialog(): JSX.Element {
  const t = useText();
  const [size, setSize] = useState({ rows: 6, columns: 6 });
  const options = (catalogue.offers.maze ?? []).map(({ side }) => ({
    value: side,
    text: String(side),
  }));
  const begin = (): void => {
    beginDrawing(size);
    closeDialog();
  };
  return (
    <Dialog title={t("page.editor.blank")}>
      <div class="fields">
        <Select
          label={t("page.rows")}
          value={size.rows}
          options={options}
          onChange={(rows) => setSize({ ...size, rows })}
        />
        <Select
          label={t("page.columns")}
          value={size.columns}
          options={options}
          onChange={(columns) => setSize({ ...size, columns })}
        />
      </div>
      <Button kind="primary" onClick={begin}>
        {t("page.editor.create")}
      </Button>
    </Dialog>
  );
}

export function ExportDialog({ draft }: { draft: MazeDraft }): JSX.Element {
  const t = useText();
  return (
    <Dialog title={t("page.editor.export")}>
      {optionsOf(FORMATS).map(({ value: format, text: label }) => {
        const { file = "", lost } = ask("maze.edit", { draft, format });
        const save = (): void => {
          closeDialog();
          download(`maze-${format}.txt`, file);
        };
        return (
          <div key={format} class="field">
            <Button icon="download" onClick={save}>
              {label}
            </Button>
            {lost && <small>{lost}</small>}
          </div>
        );
      })}
    </Dialog>
  );
}
