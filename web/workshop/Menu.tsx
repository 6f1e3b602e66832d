// The two dialogs of the top bar: what was made here, and the settings.

import type { JSX } from "preact";
import { catalogue, translate, useText } from "../shared/engine/catalogue";
import { embedded } from "../shared/engine/thread";
import { MyData } from "../shared/storage/MyData";
import { RecentDialog, shelf } from "../shared/storage/RecentDialog";
import { changeSettings, settings } from "../shared/storage/settings";
import { Button } from "../shared/ui/Button";
import { Dialog } from "../shared/ui/Dialog";
import { Choice, Switch } from "../shared/ui/fields";
import { go } from "../shared/ui/route";
import { saveWork } from "./course/Course";
import { ownExercises, taskNamed, taskOfOwn } from "./course/exercises";
import { begun, codeOf } from "./course/work";

const THEMES = ["auto", "light", "dark"] as const;

export function Recent(): JSX.Element {
  const code = begun().map((id) => {
    const title = taskNamed(id)?.title ?? id;
    return shelf(codeOf(id), {
      describe({ files: [main] }) {
        const count = main?.text.trimEnd().split("\n").length ?? 0;
        return {
          title,
          detail: translate("workshop.recent.code", { file: main?.path ?? "", count }),
        };
      },
      show: () => go(id),
    });
  });
  const exercises = shelf(ownExercises, {
    describe: (own) => ({
      title: taskOfOwn(own).title,
      detail: translate("workshop.recent.exercise"),
    }),
    show: ({ id }) => go(id),
  });
  return <RecentDialog shelves={[...code, exercises]} />;
}

export function Settings(): JSX.Element {
  const t = useText();
  const { theme, projector } = settings.value;
  return (
    <Dialog title={t("page.settings")}>
      <Choice
        label={t("page.settings.theme")}
        value={theme}
        options={THEMES.map((value) => ({ value, text: t(`page.theme.${value}`) }))}
        onChange={(value) => changeSettings({ theme: value })}
      />
      <Switch
        label={t("page.settings.projector")}
        checked={projector}
        onChange={(value) => changeSettings({ projector: value })}
      />
      <hr />
      <p>{t("workshop.privacy")}</p>
      <div class="row">
        <Button icon="download" onClick={() => saveWork(t)}>
          {t("workshop.work.save")}
        </Button>
        <MyData warning="workshop.clear.warning" />
      </div>
      <details>
        <summary>{t("page.settings.about", { version: catalogue.version })}</summary>
        <pre class="licences">{embedded("notices")}</pre>
      </details>
    </Dialog>
  );
}
