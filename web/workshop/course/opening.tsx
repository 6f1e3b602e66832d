// What can be dropped or chosen on any of the pupil's screens.

import type { JSX } from "preact";
import { refusal, translate, useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { closeDialog, Dialog, showDialog } from "../../shared/ui/Dialog";
import { dismissPassing, notify } from "../../shared/ui/notices";
import { go } from "../../shared/ui/route";
import type { Found } from "../engine/protocol";
import { gather, isProgram } from "../files/gather";
import type { Picked } from "../files/picked";
import { openRecipeFile } from "../teacher/home/opening";
import { isRecipe } from "../teacher/home/recipe";
import { isSavedMarking, openMarking } from "../teacher/saving";
import { openOnBlankPage, titleOf } from "./blank";
import { classPage } from "./contents";
import { addOwn, holdsExercise } from "./exercises";
import { pairName, shownName } from "./naming";
import { type Pupil, pupilOf, tidyName } from "./pupils";
import { BLANK } from "./work";
import { openWorkFile, readWorkFile, type WorkFile, whoseIs } from "./workFile";

const WORK_FILE = /\.json(\.txt)?$/i;
const LARGEST_WORK_FILE = 64 << 20;

function openAs(work: WorkFile, owner: Pupil): void {
  closeDialog();
  dismissPassing();
  const { displaced, stayed } = openWorkFile(work, owner);
  const count = new Set(work.code.map(({ id }) => id).filter((id) => id !== BLANK)).size;
  notify({
    text: translate(count > 0 ? "workshop.work.opened" : "workshop.work.opened.no_exercise", {
      name: pairName(pupilOf(owner.id)),
      count,
    }),
    kind: "news",
  });
  if (displaced.length > 0) {
    const titles = displaced.map(titleOf).join(", ");
    notify({ text: translate("workshop.work.displaced", { titles }), kind: "problem" });
  }
  if (stayed.length > 0) {
    const files = stayed.join(", ");
    notify({ text: translate("workshop.work.stayed", { files }), kind: "problem" });
  }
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

export function isWorkFile({ name }: File): boolean {
  return WORK_FILE.test(name);
}

/** Changes nothing, and throws a `Refusal` unless the file is whole. */
export async function workIn(file: File): Promise<WorkFile> {
  if (file.size > LARGEST_WORK_FILE) {
    throw refusal("workshop.work.damaged");
  }
  return readWorkFile(await file.arrayBuffer());
}

async function openWork(file: File): Promise<void> {
  const work = await workIn(file);
  const { owner, rival } = whoseIs(work, tidyName(file.name.replace(WORK_FILE, "")));
  if (rival) {
    showDialog(<WhoseDialog work={work} owner={owner} rival={rival} />);
  } else {
    openAs(work, owner);
  }
}

/**
 * Opens a work file, a teacher's file or an exercise. Anything else goes to `openCode` where there
 * is an editor. Elsewhere, a program goes to the blank page.
 */
export async function openPicked(
  picked: Picked[],
  openCode?: (found: Found) => void,
): Promise<void> {
  const file = picked.length === 1 ? picked[0]?.file : undefined;
  if (file && (isSavedMarking(file) || isRecipe(file))) {
    if (classPage) {
      throw refusal("workshop.no_teacher");
    }
    return isRecipe(file) ? openRecipeFile(file) : openMarking(file);
  }
  if (file && isWorkFile(file)) {
    return openWork(file);
  }
  const found = await gather(picked);
  const hasProgram = found.entries.some(({ path }) => isProgram(path));
  if ((openCode || hasProgram) && !holdsExercise(found)) {
    (openCode ?? openOnBlankPage)(found);
  } else if (picked.length > 0) {
    go(addOwn(await gather(picked, true)));
  }
}
