import type { JSX } from "preact";
import { useText } from "../../../../shared/engine/catalogue";
import { Button } from "../../../../shared/ui/Button";
import { closeDialog, Dialog, showDialog } from "../../../../shared/ui/Dialog";
import type { Practising } from "./usePractice";

/** What changes the whole table is kept a step away from a stray tap. */
function WholeTable({ practice }: { practice: Practising }): JSX.Element {
  const t = useText();
  const after = (action: () => void) => (): void => {
    closeDialog();
    action();
  };
  return (
    <Dialog title={t("page.lesson.whole")}>
      {practice.stage === "fill" && (
        <Button icon="route" onClick={after(practice.finishTable)}>
          {t("page.lesson.finish_table")}
        </Button>
      )}
      <Button kind="danger" icon="restart" onClick={after(practice.startAgain)}>
        {t("page.lesson.restart")}
      </Button>
    </Dialog>
  );
}

export function PracticeMenu({ practice }: { practice: Practising }): JSX.Element {
  const t = useText();
  return (
    <div class="lesson-aids">
      {practice.stage !== "done" && (
        <Button kind="quiet" icon="hint" label={t("page.lesson.reveal")} onClick={practice.reveal}>
          {t("page.lesson.reveal")}
        </Button>
      )}
      <Button
        kind="quiet"
        icon="menu"
        label={t("page.lesson.whole")}
        onClick={() => showDialog(<WholeTable practice={practice} />)}
      />
    </div>
  );
}
