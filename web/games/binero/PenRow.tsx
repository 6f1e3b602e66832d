import type { JSX } from "preact";
import type { Session } from "../../play/desk/session";
import type { Played } from "../../play/protocol";
import { HistoryButtons } from "../../play/screen/HistoryButtons";
import { useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import type { Brush } from "./input";

interface Props {
  session: Session;
  played: Played;
  brush: Brush;
  onBrush(brush: Brush): void;
}

/** The brushes, undo and redo, and the bookmark. */
export function PenRow({ session, played, brush, onBrush }: Props): JSX.Element {
  const t = useText();
  const { bookmark } = played;
  const send = (line: string) => () => session.move(line);
  return (
    <div class="tool-row">
      <fieldset class="brushes" aria-label={t("page.brush")}>
        <Button
          icon="cycle"
          label={t("page.brush.cycle")}
          pressed={brush === "cycle"}
          onClick={() => onBrush("cycle")}
        />
        {(["0", "1"] as const).map((digit) => (
          <Button
            key={digit}
            class="square"
            label={t("page.brush.digit", { digit })}
            pressed={brush === digit}
            onClick={() => onBrush(digit)}
          >
            {digit}
          </Button>
        ))}
      </fieldset>
      <div class="history">
        <HistoryButtons session={session} played={played} />
        <Button
          kind="quiet"
          class={bookmark === played.moves ? "filled" : undefined}
          icon="mark"
          label={t("page.mark")}
          onClick={send("mark")}
        />
        <Button
          kind="quiet"
          icon="back"
          label={t("page.mark.back")}
          disabled={bookmark === null || bookmark === played.moves}
          onClick={send("back")}
        />
      </div>
    </div>
  );
}
