import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { explain, useText } from "../shared/engine/catalogue";
import { ask } from "../shared/engine/client";
import type { GameName, View } from "../shared/engine/views";
import { Button } from "../shared/ui/Button";
import { Dialog } from "../shared/ui/Dialog";
import { timeText } from "./clock";
import { describe } from "./describe";
import { desks } from "./desk";
import type { Saved } from "./slot";
import { bringBack, reporting } from "./start";

function EarlierGame({ game, saved }: { game: GameName; saved: Saved }): JSX.Element {
  const t = useText();
  const [view, setView] = useState<View | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    ask("act", { save: saved.save }).then(
      (played) => setView(played.view),
      (error: unknown) => setProblem(explain(error)),
    );
  }, [saved.save]);
  const idle = view?.finished ? "page.earlier.finished" : "page.earlier.untouched";
  return (
    <li>
      <p>
        {view ? describe(view) : problem}
        <br />
        <small>
          {t(saved.under_way ? "page.earlier.under_way" : idle, {
            time: timeText(saved.elapsed_ms),
          })}
        </small>
      </p>
      <Button disabled={!view} onClick={() => reporting(bringBack(game, saved))}>
        {t("page.earlier.bring_back")}
      </Button>
    </li>
  );
}

/** The games that a new one replaced. */
export function EarlierDialog({ game }: { game: GameName }): JSX.Element {
  const t = useText();
  const games = desks[game].slot.earlier();
  return (
    <Dialog title={t("page.earlier")}>
      {games.length === 0 ? (
        <p>{t("page.earlier.none")}</p>
      ) : (
        <ul class="earlier">
          {games.map((saved) => (
            <EarlierGame key={saved.save} game={game} saved={saved} />
          ))}
        </ul>
      )}
    </Dialog>
  );
}
