import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Lesson } from "../games/cheese/lesson/Lesson";
import { Editor } from "../games/maze/Editor";
import { desks, isGame } from "../play/desk";
import { GameScreen } from "../play/GameScreen";
import { followLink } from "../play/sharing/incoming";
import { FIRST, reporting, startCode, startNew } from "../play/start";
import { Tutorial } from "../play/Tutorial";
import { useText } from "../shared/engine/catalogue";
import type { GameName } from "../shared/engine/views";
import { settings } from "../shared/storage/settings";
import { route } from "../shared/ui/route";
import { useStore } from "../shared/ui/store";
import { Header } from "./Header";
import { Home } from "./Home";
import { Overlays } from "./Overlays";

/** The game in play. Without one: its tutorial the first time, and then an easy puzzle. */
function Game({ game }: { game: GameName }): JSX.Element | null {
  const session = useStore(desks[game].session);
  const taught = useStore(settings)[`taught_${game}`];
  useEffect(() => {
    if (!session && taught) {
      reporting(startNew(FIRST[game], 1));
    }
  }, [game, taught]);
  if (session) {
    return <GameScreen key={session.id} session={session} />;
  }
  return taught ? null : <Tutorial game={game} />;
}

function LessonScreen({ code }: { code: string | undefined }): JSX.Element {
  const t = useText();
  return (
    <>
      <Header title={t("page.lesson")} />
      <main class="sheet">
        <Lesson key={code} code={code} onPlay={(wanted) => reporting(startCode(wanted))} />
      </main>
    </>
  );
}

function Link({ parts }: { parts: string[] }): null {
  useEffect(() => followLink(parts), [parts]);
  return null;
}

function Screen(): JSX.Element {
  const parts = useStore(route);
  const [name, detail] = parts;
  useEffect(() => {
    scrollTo(0, 0);
  }, [name]);
  if (isGame(name) && detail === undefined) {
    return <Game key={name} game={name} />;
  }
  if (name === "learn" && isGame(detail)) {
    return <Tutorial key={detail} game={detail} />;
  }
  switch (name) {
    case "":
      return <Home />;
    case "lesson":
      return <LessonScreen code={detail} />;
    case "editor":
      return <Editor code={detail} />;
    default:
      return <Link parts={parts} />;
  }
}

export function App(): JSX.Element {
  return (
    <>
      <Screen />
      <Overlays />
    </>
  );
}
