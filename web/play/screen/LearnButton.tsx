import type { JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import { isOn } from "../../shared/storage/settings";
import { Button } from "../../shared/ui/Button";
import { go } from "../../shared/ui/route";

/** Offers the tutorial to a player who came by a link, and so has not seen it. */
export function LearnButton({ game }: { game: string }): JSX.Element | null {
  const t = useText();
  if (isOn(`taught_${game}`)) {
    return null;
  }
  return (
    <Button kind="quiet" class="learn" icon="help" onClick={() => go(`learn/${game}`)}>
      {t("page.learn")}
    </Button>
  );
}
