import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { reporting, useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { useStore } from "../../shared/ui/store";
import { takeWaiting } from "../course/blank";
import { openPicked } from "../course/opening";
import type { Pupil } from "../course/pupils";
import { BLANK } from "../course/work";
import type { Found } from "../engine/protocol";
import { type Opening, useOpening } from "../files/FileInputs";
import { bringToBlankPage } from "./bringing";
import { CodePanel } from "./CodePanel";
import { Console } from "./console/Console";
import { useShell } from "./console/useShell";
import { Split, useShape } from "./Split";
import { useShortcuts } from "./shortcuts";
import { type Start, useCode } from "./useCode";
import "./desk.css";

const START: Start = { workId: BLANK, file: "main.py", starter: "", files: [], answers_file: "" };

/** An editor and a console, for any Python. */
export function BlankDesk({ pupil }: { pupil: Pupil }): JSX.Element {
  const t = useText();
  const code = useCode(pupil, START);
  const shell = useShell(pupil, BLANK);
  const isBusy = useStore(shell.status) !== "idle";
  const isStacked = useShape() !== "wide";
  const bring = (found: Found): void =>
    opening.setProblem(bringToBlankPage(found, code, shell.folder));
  const opening: Opening = useOpening((picked) => openPicked(picked, bring));
  useLayoutEffect(() => {
    const found = takeWaiting();
    reporting(() => found && bring(found), opening.setProblem);
  }, []);
  const run = (): void => {
    code.point(null, "faulty");
    shell.run(code.project(code.shown.path));
  };
  useShortcuts(run, run);
  return (
    <div class="workbench">
      <Split
        name={isStacked ? "blank.narrow" : "blank.wide"}
        label={t("workshop.divider.code")}
        {...{ isStacked, usual: 50 }}
      >
        <CodePanel
          {...{ start: START, code, folder: shell.folder, opening }}
          keys={t("workshop.keys.blank")}
          onStop={isBusy ? () => shell.stop() : undefined}
        >
          <Button kind="primary" icon="play" onClick={run}>
            {t("workshop.run")}
          </Button>
        </CodePanel>
        <section class="card panel side" aria-label={t("workshop.tab.console")}>
          <Console shell={shell} code={{ ...code, project: () => code.project(code.shown.path) }} />
        </section>
      </Split>
    </div>
  );
}
