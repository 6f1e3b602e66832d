// What can be dropped or chosen on any of the pupil's screens.

import type { JSX } from "preact";
import { refusal, translate, useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { closeDialog, Dialog, showDialog } from "../../shared/ui/Dialog";
import { dismissPassing, notify } from "../../shared/ui/notices";
import { go } from "../../shared/ui/route";
import type { Found } from "../engine/protocol";
import { gather } from "../files/gather";
import type { Picked } from "../files/picked";
import { openRecipeFile } from "../teacher/home/opening";
import { isRecipe } from "../teacher/home/recipe";
import { isSavedMarking, openMarking } from "../teacher/saving";
import { classPage } from "./contents";
import { addOwn, holdsExercise } from "./exercises";
import { shownName } from "./naming";
import { type Pupil, tidyName } from "./pupils";
import { openWorkFile, readWorkFile, type WorkFile, whoseIs } from "./workFile";

const WORK_FILE = /\.json(\.txt)?$/i;
const LARGEST_WORK_FILE = 16 << 20;

function openAs(work: WorkFile, owner: Pupil): void {
  closeDialog();
  dismissPassing();
  openWorkFile(work, owner);
  const count = new Set(work.code.map(({ id }) => id)).size;
  notify({
    text: translate("workshop.work.opened", { name: shownName(owner), count }),
    kind: "news",
  });
}

interface Doubt {
  work: WorkFile;
  owner: Pupil;
  rival: Pupil;
}

function WhoseDialog({ work, owner, rival }: Doubt): JSX.Element {
  const t = useText();
  const names = { name: owner.name, other: shownName(rival) };
  return (
    <Dialog title={t("workshop.work.whose")}>
      <p>
        {work.pupil
          ? t("workshop.work.whose.named", names)
          : t("workshop.work.whose.unnamed", names)}
      </p>
      <Button onClick={() => openAs(work, rival)}>{t("workshop.work.whose.same")}</Button>
      <Button onClick={() => openAs(work, owner)}>{t("workshop.work.whose.other")}</Button>
    </Dialog>
  );
}

async function openWork(file: File): Promise<void> {
  if (file.size > LARGEST_WORK_FILE) {
    throw refusal("workshop.work.damaged");
  }
  const work = readWorkFile(await file.arrayBuffer());
  const { owner, rival } = whoseIs(work, tidyName(file.name.replace(WORK_FILE, "")));
  if (rival) {
    showDialog(<WhoseDialog work={work} owner={owner} rival={rival} />);
  } else {
    openAs(work, owner);
  }
}

/** Opens a work file, a teacher's file or an exercise. Anything else goes to `openCode`, where there is an editor. */
export async function openPicked(
  picked: Picked[],
  openCode?: (found: Found) => void,
  showExercise: (id: string) => void = go,
): Promise<void> {
  const file = picked.length === 1 ? picked[0]?.file : undefined;
  if (file && (isSavedMarking(file) || isRecipe(file))) {
    if (classPage) {
      throw refusal("workshop.no_teacher");
    }
    return isRecipe(file) ? openRecipeFile(file) : openMarking(file);
  }
  if (file && WORK_FILE.test(file.name)) {
    return openWork(file);
  }
  const found = await gather(picked);
  if (openCode && !holdsExercise(found)) {
    openCode(found);
  } else if (picked.length > 0) {
    showExercise(addOwn(await gather(picked, true)));
  }
}
