import type { JSX } from "preact";
import { NewDialog } from "../play/choosing/NewDialog";
import { Today } from "../play/daily/Today";
import { timeText } from "../play/desk/clock";
import { describe } from "../play/desk/describe";
import { type Desk, desks } from "../play/desk/desk";
import { Header, Opener } from "../play/frame/Header";
import { OpenDialog } from "../play/sharing/OpenDialog";
import { PrintDialog } from "../play/sharing/PrintDialog";
import { Drawing } from "../shared/board/drawings";
import { useText } from "../shared/engine/catalogue";
import { Button } from "../shared/ui/Button";
import { showDialog } from "../shared/ui/Dialog";
import { Icon } from "../shared/ui/Icon";
import { go } from "../shared/ui/route";
import { useStore } from "../shared/ui/store";
import { HOPSCOTCH } from "./hopscotch";

const RULING = "M100 0v400M200 0v400M300 0v400M400 0v400M500 0v400M0 100h600M0 200h600M0 300h600";

function GameCard({ desk }: { desk: Desk }): JSX.Element {
  const t = useText();
  const { name: game, picture, sentences } = desk.game;
  const session = useStore(desk.session);
  const view = session?.played.value.view;
  const underWay = session && view && !view.finished;
  const choose = (): void => showDialog(<NewDialog game={game} />);
  return (
    <section class="card game-card" aria-labelledby={`${game}-name`}>
      <svg class="picture" viewBox="0 0 600 400" aria-hidden="true">
        <path class="ruling" d={RULING} />
        {picture}
      </svg>
      <div class="game-words">
        <h2 id={`${game}-name`}>{t(sentences.title)}</h2>
        <p>
          {underWay ? `${describe(view)} · ${timeText(session.clock.elapsed)}` : t(sentences.pitch)}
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
      <Today game={game} />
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
          <Drawing drawing={HOPSCOTCH} />
          <div>
            <h1>Marelle</h1>
            <p>{t("page.tagline")}</p>
          </div>
        </div>
        <div class="games">
          {desks.map((desk) => (
            <GameCard key={desk.game.name} desk={desk} />
          ))}
        </div>
        <nav class="more" aria-label={t("page.more")}>
          <Opener icon="open" text="page.open" dialog={<OpenDialog />} />
          {desks
            .flatMap(({ game }) => game.screens ?? [])
            .map(({ route, icon, title }) => (
              <Button key={route} kind="quiet" icon={icon} onClick={() => go(route)}>
                {t(title)}
              </Button>
            ))}
          <Opener icon="print" text="page.print" dialog={<PrintDialog />} />
          <a class="button quiet" href="marelle-atelier.html">
            <Icon name="code" />
            {t("page.workshop")}
          </a>
        </nav>
      </main>
    </>
  );
}
