// The two dialogs of the top bar: what was made here, and the settings.

import type { JSX } from "preact";
import { catalogue, optionsOf, translate, useText } from "../shared/engine/catalogue";
import { embedded } from "../shared/engine/thread";
import { MyData } from "../shared/storage/MyData";
import { RecentDialog, type Shelf, shelf } from "../shared/storage/RecentDialog";
import { changeSettings, settings, THEMES } from "../shared/storage/settings";
import { Dialog } from "../shared/ui/Dialog";
import { Choice, Switch } from "../shared/ui/fields";
import { go } from "../shared/ui/route";
import { titleOf } from "./course/blank";
import { pupilsCopies, taskNamed, taskOfOwn } from "./course/exercises";
import { shownName } from "./course/naming";
import { hasWork, type Pupil, pupils, working } from "./course/pupils";
import { RemoveWork } from "./course/Who";
import { codeOf, type Draft, writtenOn } from "./course/work";

const LONGEST_QUOTED = 48;

function linesOf({ files }: Draft): string[] {
  return files.flatMap(({ text }) => text.split("\n").map((line) => line.trim())).filter(Boolean);
}

/** The last line of a version among those that the fewest others have. */
function tellingLine(draft: Draft, versions: Set<string>[]): string {
  const lines = linesOf(draft);
  const counts = lines.map((line) => versions.filter((version) => version.has(line)).length);
  const fewest = counts.reduce((a, b) => Math.min(a, b), versions.length);
  return lines[counts.lastIndexOf(fewest)]?.slice(0, LONGEST_QUOTED) ?? "";
}

function codeShelf(pupil: Pupil, id: string): Shelf {
  const keeper = codeOf(pupil, id);
  const task = taskNamed(id);
  const drafts = [...keeper.all().map(({ data }) => data), { files: task?.files ?? [] }];
  const versions = drafts.map((draft) => new Set(linesOf(draft)));
  return shelf(keeper, {
    describe(draft) {
      const [main] = draft.files;
      const count = main?.text.trimEnd().split("\n").length ?? 0;
      const line = tellingLine(draft, versions);
      return {
        title: titleOf(id),
        detail: translate("workshop.recent.code", { file: main?.path ?? "", count, line }),
      };
    },
    show: () => go(id),
  });
}

export function Recent(): JSX.Element {
  const pupil = working.value;
  const code = pupil ? writtenOn(pupil).map((id) => codeShelf(pupil, id)) : [];
  const exercises = shelf(pupilsCopies, {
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
  const pupil = working.value;
  const others = pupils().filter((other) => other.id !== pupil?.id && hasWork(other));
  const theirs = t("workshop.clear.others", { names: others.map(shownName).join(", ") });
  return (
    <Dialog title={t("page.settings")}>
      <Choice
        label={t("page.settings.theme")}
        value={theme}
        options={optionsOf(THEMES)}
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
        <MyData reach="everything" warning="workshop.clear.warning">
          {others.length > 0 && <p class="problem">{theirs}</p>}
          {others.length > 0 && pupil && <RemoveWork pupil={pupil} />}
        </MyData>
      </div>
      <details>
        <summary>{t("page.settings.about", { version: catalogue.version })}</summary>
        <pre class="licences">{embedded("notices")}</pre>
      </details>
    </Dialog>
  );
}
