import type { JSX } from "preact";
import { catalogue, useText } from "../shared/engine/catalogue";
import type { Language } from "../shared/engine/views";
import { clearAll, entriesSetAside } from "../shared/storage/local";
import { changeSettings, reloadSettings, settings, type Theme } from "../shared/storage/settings";
import { Button } from "../shared/ui/Button";
import { closeDialog, Dialog, showDialog } from "../shared/ui/Dialog";
import { download } from "../shared/ui/download";
import { Choice, Switch } from "../shared/ui/fields";
import { notify } from "../shared/ui/notices";
import { go } from "../shared/ui/route";

const THEMES: Theme[] = ["auto", "light", "dark"];

export function SettingsDialog(): JSX.Element {
  const t = useText();
  const { language, theme, projector, letter_keys } = settings.value;
  return (
    <Dialog title={t("page.settings")}>
      <Choice<Language>
        label={t("page.settings.language")}
        value={language}
        options={[
          { value: "fr", text: "Français" },
          { value: "en", text: "English" },
        ]}
        onChange={(language) => changeSettings({ language })}
      />
      <Choice
        label={t("page.settings.theme")}
        value={theme}
        options={THEMES.map((value) => ({ value, text: t(`page.theme.${value}`) }))}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Switch
        label={t("page.settings.projector")}
        detail={t("page.settings.projector_detail")}
        checked={projector}
        onChange={(projector) => changeSettings({ projector })}
      />
      <Switch
        label={t("page.settings.letter_keys")}
        detail={t("page.settings.letter_keys_detail")}
        checked={letter_keys}
        onChange={(letter_keys) => changeSettings({ letter_keys })}
      />
      <hr />
      <small>{t("page.settings.privacy")}</small>
      <div class="row">
        {entriesSetAside().map(({ name, text }, index) => (
          <Button key={name} icon="download" onClick={() => download(`marelle-${name}.json`, text)}>
            {t("page.settings.aside", { number: index + 1 })}
          </Button>
        ))}
        <Button kind="danger" icon="trash" onClick={() => showDialog(<ClearDialog />)}>
          {t("page.clear")}
        </Button>
      </div>
      <details>
        <summary>{t("page.settings.about", { version: catalogue.version })}</summary>
        <pre class="licences" lang="en">
          {document.getElementById("notices")?.textContent}
        </pre>
      </details>
    </Dialog>
  );
}

function ClearDialog(): JSX.Element {
  const t = useText();
  const clear = (): void => {
    clearAll();
    reloadSettings();
    closeDialog();
    go("");
    notify({ key: "page.clear.done", kind: "news" });
  };
  return (
    <Dialog title={t("page.clear")}>
      <p>{t("page.clear.warning")}</p>
      <div class="row">
        <Button kind="danger" icon="trash" onClick={clear}>
          {t("page.clear.confirm")}
        </Button>
        <Button onClick={closeDialog}>{t("page.cancel")}</Button>
      </div>
    </Dialog>
  );
}
