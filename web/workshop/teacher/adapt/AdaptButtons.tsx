import type { JSX } from "preact";
import { reporting, useText } from "../../../shared/engine/catalogue";
import { Button } from "../../../shared/ui/Button";
import { go } from "../../../shared/ui/route";
import { useStore } from "../../../shared/ui/store";
import type { Task } from "../../course/exercises";
import { adaptations, addressToAdapt, copyToAdapt, isUnsaved } from "./drafts";

/** An edited exercise stays the same one for its pupils and its class. A copy is another. */
export function AdaptButtons({ task }: { task: Task }): JSX.Element | null {
  const t = useText();
  const begun = useStore(adaptations).get(task.id);
  if (task.is_pupils_copy) {
    return null;
  }
  return (
    <div class="row">
      {!task.built_in && (
        <Button icon="pencil" onClick={() => go(addressToAdapt(task.id))}>
          {t("workshop.adapt.edit")}
        </Button>
      )}
      <Button icon="copy" onClick={() => reporting(() => go(addressToAdapt(copyToAdapt(task))))}>
        {t("workshop.adapt.copy")}
      </Button>
      {begun && isUnsaved(begun) && <strong>{t("workshop.adapt.waiting")}</strong>}
    </div>
  );
}
