import type { JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import { isOn } from "../../shared/storage/settings";
import { Button } from "../../shared/ui/Button";
import { go } from "../../shared/ui/route";
import { deskOf } from "../desk/desk";
import { tutorialOf } from "../desk/tutorials";

/** Offers the tutorial to a player who came by a link, and so has not seen it. */
export function LearnButton({ game, mode }: { game: string; mode?: string }): JSX.Element | null {
  const t = useText();
  const { path, taught } = tutorialOf(deskOf(game).game, mode);
  if (isOn(taught)) {
    return null;
  }
  return (
    <Button kind="quiet" class="learn" icon="help" onClick={() => go(path)}>
      {t("page.learn")}
    </Button>
  );
}
