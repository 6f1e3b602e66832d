import { reporting, translate } from "../../../shared/engine/catalogue";
import { showDialog } from "../../../shared/ui/Dialog";
import { notify } from "../../../shared/ui/notices";
import { go } from "../../../shared/ui/route";
import { Discard } from "../saving";
import { isUnsaved, openRecipe, readRecipe } from "./recipe";

/** Opens a recipe on the teacher's home, once they agree to lose the one that is not saved. */
export async function openRecipeFile(file: File): Promise<void> {
  const read = await readRecipe(file);
  const open = (): void => {
    const titles = openRecipe(read).join(", ");
    if (titles) {
      notify({ text: translate("workshop.recipe.kept", { titles }), kind: "news" });
    }
    go("teacher");
  };
  if (isUnsaved.value) {
    const texts = { title: "workshop.recipe.unsaved", warning: "workshop.recipe.discard" } as const;
    showDialog(<Discard {...texts} onYes={() => reporting(open)} />);
  } else {
    open();
  }
}
