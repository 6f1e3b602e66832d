import { reporting, translate } from "../../../shared/engine/catalogue";
import { showDialog } from "../../../shared/ui/Dialog";
import { notify } from "../../../shared/ui/notices";
import { go } from "../../../shared/ui/route";
import { Discard } from "../saving";
import { isUnsaved, openRecipe, readRecipe } from "./recipe";

/** Opens a recipe and calls `onOpened`, once the teacher agrees to lose the one that is not saved. */
export async function openRecipeFile(file: File, onOpened = () => go("teacher")): Promise<void> {
  const read = await readRecipe(file);
  const open = (): void => {
    const titles = openRecipe(read).join(", ");
    const opened = translate("workshop.recipe.opened", { count: read.items.length });
    const kept = titles && translate("workshop.recipe.kept", { titles });
    notify({ text: `${opened} ${kept}`, kind: "news" });
    onOpened();
  };
  if (isUnsaved.value) {
    const texts = { title: "workshop.recipe.unsaved", warning: "workshop.recipe.discard" } as const;
    showDialog(<Discard {...texts} onYes={() => reporting(open)} />);
  } else {
    open();
  }
}
