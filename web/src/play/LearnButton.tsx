import type { JSX } from "preact";
import { go } from "../app/route";
import { useText } from "../engine/catalogue";
import type { GameName } from "../engine/views";
import { settings } from "../storage/settings";
import { Button } from "../ui/Button";

/** Offers the tutorial to a player who came by a link, and so has not seen it. */
export function LearnButton({ game }: { game: GameName }): JSX.Element | null {
  const t = useText();
  if (settings.value[`taught_${game}`]) {
    return null;
  }
  return (
    <Button kind="quiet" class="learn" icon="help" onClick={() => go(`learn/${game}`)}>
      {t("page.learn")}
    </Button>
  );
}
