import type { JSX } from "preact";
import { catalogue, optionsOf, useText } from "../../shared/engine/catalogue";
import type { Language } from "../../shared/engine/protocol";
import { MyData } from "../../shared/storage/MyData";
import { changeSettings, settings, THEMES } from "../../shared/storage/settings";
import { Dialog } from "../../shared/ui/Dialog";
import { Choice, Switch } from "../../shared/ui/fields";
import { useStore } from "../../shared/ui/store";
import { Transfer } from "../data/Transfer";
import { worksOffline } from "./installing";

export function SettingsDialog(): JSX.Element {
  const t = useText();
  const { language, theme, projector, letter_keys } = settings.value;
  return (
    <Dialog wide title={t("page.settings")}>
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
        options={optionsOf(THEMES)}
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
      {useStore(worksOffline) && <small>{t("page.settings.offline")}</small>}
      <small>{t("page.settings.privacy")}</small>
      <Transfer />
      <MyData reach="games" warning="page.clear.warning" />
      <details>
        <summary>{t("page.settings.about", { version: catalogue.version })}</summary>
        <pre class="licences" lang="en">
          {document.getElementById("notices")?.textContent}
        </pre>
      </details>
    </Dialog>
  );
}
