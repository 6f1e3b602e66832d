// What can be dropped or chosen on any of the pupil's screens.

import { translate } from "../../shared/engine/catalogue";
import { notify } from "../../shared/ui/notices";
import { go } from "../../shared/ui/route";
import type { Found } from "../engine/protocol";
import { gather, refusal } from "../files/gather";
import type { Picked } from "../files/picked";
import { isSavedMarking, openMarking } from "../teacher/saving";
import { addOwn, holdsExercise } from "./exercises";
import { openWorkFile } from "./work";

const LARGEST_WORK_FILE = 16 << 20;

/** Opens a work file, a saved marking or an exercise. Anything else goes to `openCode`, where there is an editor. */
export async function openPicked(
  picked: Picked[],
  openCode?: (found: Found) => void,
): Promise<void> {
  const file = picked.length === 1 ? picked[0]?.file : undefined;
  if (file && isSavedMarking(file)) {
    return openMarking(file);
  }
  if (file && /\.json(\.txt)?$/i.test(file.name)) {
    if (file.size > LARGEST_WORK_FILE) {
      throw refusal("workshop.work.damaged");
    }
    const count = openWorkFile(await file.arrayBuffer());
    notify({ text: translate("workshop.work.opened", { count }), kind: "news" });
    return;
  }
  const found = await gather(picked);
  if (openCode && !holdsExercise(found)) {
    openCode(found);
  } else if (picked.length > 0) {
    go(addOwn(await gather(picked, true)));
  }
}
