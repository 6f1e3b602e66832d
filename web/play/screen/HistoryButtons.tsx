import type { JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import type { Session } from "../desk/session";
import type { Played } from "../protocol";

/** Undo and redo. */
export function HistoryButtons({
  session,
  played,
}: {
  session: Session;
  played: Played;
}): JSX.Element {
  const t = useText();
  return (
    <>
      {(["undo", "redo"] as const).map((line) => (
        <Button
          key={line}
          kind="quiet"
          icon={line}
          label={t(line === "undo" ? "page.undo" : "page.redo")}
          disabled={!played[`can_${line}`]}
          onClick={() => session.move(line)}
        />
      ))}
    </>
  );
}
