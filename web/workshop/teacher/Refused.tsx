// A saved marking holds its exercise, which a later release may refuse. Its class must still open.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { refusal, reporting, useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { closeDialog, Dialog } from "../../shared/ui/Dialog";
import { download } from "../../shared/ui/download";
import { Problem } from "../../shared/ui/fields";
import { useStore } from "../../shared/ui/store";
import { addOwn, type Own, type Task, taskOfOwn, wholeExercises } from "../course/exercises";
import { filesOf, nameOf } from "../course/ownFiles";
import { PickButton } from "../files/FileInputs";
import { gather } from "../files/gather";
import type { Picked } from "../files/picked";
import { writeZip } from "../files/zip";

/** The open exercise that has just these functions, so that a marking's scale suits it. */
function exerciseWith(functions: string[]): Task | undefined {
  const suits = (task: Task): boolean =>
    task.functions.length === functions.length &&
    task.functions.every(({ name }) => functions.includes(name));
  return wholeExercises.value.map(taskOfOwn).find(suits);
}

interface Props {
  own: Own;
  functions: string[];
  /** Why the engine refuses `own`. */
  cause: string;
  onCorrected(task: Task): void;
}

/** Waits for the corrected exercise, which may be open already, dropped on the page or chosen here. */
export function Refused({ own, functions, cause, onCorrected }: Props): JSX.Element {
  const t = useText();
  const [problem, setProblem] = useState(cause);
  useStore(wholeExercises);
  const corrected = exerciseWith(functions);
  useEffect(() => {
    if (corrected) {
      closeDialog();
      onCorrected(corrected);
    }
  }, [corrected]);
  const take = async (picked: Promise<Picked[]>): Promise<void> => {
    addOwn(await gather(await picked, true));
    if (!exerciseWith(functions)) {
      throw refusal("class.refused.other", {});
    }
  };
  const save = async (): Promise<void> =>
    download(`${nameOf(own)}.zip`, await writeZip(filesOf(own)));
  return (
    <Dialog title={t("class.refused")}>
      <Problem text={problem} />
      <p>{t("class.refused.detail", { functions: functions.join(", ") })}</p>
      <div class="row">
        <Button icon="download" onClick={() => reporting(save, setProblem)}>
          {t("class.refused.download")}
        </Button>
        <PickButton kind="primary" onPick={(picked) => reporting(() => take(picked), setProblem)}>
          {t("class.refused.choose")}
        </PickButton>
      </div>
    </Dialog>
  );
}
