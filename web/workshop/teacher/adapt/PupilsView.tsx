import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useText } from "../../../shared/engine/catalogue";
import { PASSING_ID } from "../../../shared/storage/local";
import { Button } from "../../../shared/ui/Button";
import type { Task } from "../../course/exercises";
import { removePupil, working } from "../../course/pupils";
import { PupilDesk } from "../../pupil/PupilDesk";

/** The teacher is likely to type the answer, so they work as a pupil of whom nothing is stored. */
const NOBODY = { id: PASSING_ID, name: "" };

/** The pupil's own desk, on the pupils' copy `task`. */
export function PupilsView({ task, onLeave }: { task: Task; onLeave(): void }): JSX.Element {
  const t = useText();
  useLayoutEffect(() => {
    const before = working.value;
    working.set(NOBODY);
    return () => {
      if (working.value?.id === NOBODY.id) {
        working.set(before);
      }
      removePupil(NOBODY);
    };
  }, []);
  return (
    <>
      <div class="row pupils-view">
        <Button kind="primary" icon="pencil" onClick={onLeave}>
          {t("workshop.adapt.view.leave")}
        </Button>
        <p class="note">{t("workshop.adapt.view.detail")}</p>
      </div>
      <PupilDesk key={task.exercise} pupil={NOBODY} task={task} />
    </>
  );
}
