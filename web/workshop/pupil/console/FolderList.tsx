import type { JSX } from "preact";
import { useText } from "../../../shared/engine/catalogue";
import { Button } from "../../../shared/ui/Button";
import { download } from "../../../shared/ui/download";
import { useStore } from "../../../shared/ui/store";
import { type Folder, fileOf } from "./folder";

export function FolderList({ folder }: { folder: Folder }): JSX.Element | null {
  const t = useText();
  const files = Object.entries(useStore(folder.files));
  return files.length === 0 ? null : (
    <details class="folder-list">
      <summary>{t("workshop.folder", { count: files.length })}</summary>
      {files.map(([name, content]) => (
        <div key={name} class="row">
          <code>{name}</code>
          <small>{folder.isTooLarge(name) && t("workshop.folder.not_kept")}</small>
          <Button
            kind="quiet"
            icon="download"
            label={t("workshop.folder.save", { name })}
            onClick={() => download(name.slice(name.lastIndexOf("/") + 1), fileOf(name, content))}
          />
          <Button
            kind="quiet"
            icon="trash"
            label={t("workshop.folder.remove", { name })}
            onClick={() => folder.change({ [name]: null })}
          />
        </div>
      ))}
    </details>
  );
}
