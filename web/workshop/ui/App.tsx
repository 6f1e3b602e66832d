import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { changeSettings, settings } from "../../shared/storage/settings";
import { Button } from "../../shared/ui/Button";
import { Choice } from "../../shared/ui/fields";
import { Icon } from "../../shared/ui/Icon";
import { Store, useStore } from "../../shared/ui/store";
import { useText } from "../engine";
import type { Game } from "../report";
import { PupilDesk } from "./PupilDesk";
import { TeacherDesk } from "./TeacherDesk";

const GAMES: Game[] = ["binero", "maze", "cheese"];
const DESKS = ["pupil", "teacher"] as const;

interface Route {
  game: Game;
  desk: (typeof DESKS)[number];
}

/** The address ends with `#maze` or `#maze/teacher`, so that a teacher can link to an exercise. */
function readRoute(): Route {
  const [game, desk] = location.hash.slice(1).split("/");
  return {
    game: GAMES.find((known) => known === game) ?? "binero",
    desk: desk === "teacher" ? desk : "pupil",
  };
}

const route = new Store(readRoute());
addEventListener("hashchange", () => route.set(readRoute()));

function go(change: Partial<Route>): void {
  const { game, desk } = { ...route.value, ...change };
  route.set({ game, desk });
  location.hash = desk === "teacher" ? `${game}/teacher` : game;
}

function switchTheme(): void {
  changeSettings({ theme: document.documentElement.dataset.theme === "dark" ? "light" : "dark" });
}

export function App(): JSX.Element {
  const t = useText();
  const { game, desk } = useStore(route);
  const other = settings.value.language === "fr" ? "en" : "fr";
  useEffect(() => {
    document.title = `${t("workshop.title")} · Marelle`;
  });
  return (
    <>
      <header class="bar">
        <a
          class="button quiet square"
          href="marelle.html"
          aria-label={t("workshop.games")}
          title={t("workshop.games")}
        >
          <Icon name="home" />
        </a>
        <h1>{t("workshop.title")}</h1>
        <Choice
          label={t("workshop.exercise")}
          value={game}
          options={GAMES.map((value) => ({ value, text: t(`workshop.game.${value}`) }))}
          onChange={(value) => go({ game: value })}
        />
        <Choice
          label={t("workshop.desk")}
          value={desk}
          options={DESKS.map((value) => ({ value, text: t(`workshop.desk.${value}`) }))}
          onChange={(value) => go({ desk: value })}
        />
        <div class="row settings">
          <Button kind="quiet" onClick={() => changeSettings({ language: other })}>
            <span lang={other}>{t("workshop.other_language")}</span>
          </Button>
          <Button kind="quiet" onClick={switchTheme}>
            {t(
              document.documentElement.dataset.theme === "dark"
                ? "workshop.paper"
                : "workshop.slate",
            )}
          </Button>
        </div>
      </header>
      <main>
        {desk === "pupil" ? (
          <PupilDesk key={game} game={game} />
        ) : (
          <TeacherDesk key={game} game={game} />
        )}
      </main>
    </>
  );
}
