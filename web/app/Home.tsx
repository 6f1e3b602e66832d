import type { JSX } from "preact";
import { timeText } from "../play/clock";
import { describe } from "../play/describe";
import { desks, GAMES } from "../play/desk";
import { NewDialog } from "../play/NewDialog";
import { OpenDialog } from "../play/sharing/OpenDialog";
import { PrintDialog } from "../play/sharing/PrintDialog";
import { useText } from "../shared/engine/catalogue";
import type { GameName } from "../shared/engine/views";
import { Button } from "../shared/ui/Button";
import { showDialog } from "../shared/ui/Dialog";
import { Drawing } from "../shared/ui/drawings";
import { Icon } from "../shared/ui/Icon";
import { go } from "../shared/ui/route";
import { useStore } from "../shared/ui/store";
import { Header } from "./Header";
import { Picture } from "./pictures";

function GameCard({ game }: { game: GameName }): JSX.Element {
  const t = useText();
  const session = useStore(desks[game].session);
  const view = session?.played.value.view;
  const underWay = session && view && !view.finished;
  const choose = (): void => showDialog(<NewDialog game={game} />);
  return (
    <section class="card game-card" aria-labelledby={`${game}-name`}>
      <Picture game={game} />
      <div class="game-words">
        <h2 id={`${game}-name`}>{t(`game.${game}`)}</h2>
        <p>
          {underWay
            ? `${describe(view)} · ${timeText(session.clock.elapsed)}`
            : t(`page.pitch.${game}`)}
        </p>
      </div>
      <div class="tool-row wide">
        <Button
          kind="primary"
          class="whole-card"
          icon="play"
          onClick={view?.finished ? choose : () => go(game)}
        >
          {t(underWay ? "page.continue" : "page.play")}
        </Button>
        <Button onClick={choose}>{t("page.choose")}</Button>
      </div>
    </section>
  );
}

export function Home(): JSX.Element {
  const t = useText();
  return (
    <>
      <Header />
      <main class="sheet home">
        <div class="banner">
          <Drawing name="hopscotch" />
          <div>
            <h1>Marelle</h1>
            <p>{t("page.tagline")}</p>
          </div>
        </div>
        <div class="games">
          {GAMES.map((game) => (
            <GameCard key={game} game={game} />
          ))}
        </div>
        <nav class="more" aria-label={t("page.more")}>
          <Button kind="quiet" icon="open" onClick={() => showDialog(<OpenDialog />)}>
            {t("page.open")}
          </Button>
          <Button kind="quiet" icon="book" onClick={() => go("lesson")}>
            {t("page.lesson")}
          </Button>
          <Button kind="quiet" icon="pencil" onClick={() => go("editor")}>
            {t("page.editor")}
          </Button>
          <Button kind="quiet" icon="print" onClick={() => showDialog(<PrintDialog />)}>
            {t("page.print")}
          </Button>
          <a class="button quiet" href="marelle-atelier.html">
            <Icon name="code" />
            {t("page.workshop")}
          </a>
        </nav>
      </main>
    </>
  );
}
