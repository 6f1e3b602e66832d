import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { WarmUp } from "../play/daily/WarmUp";
import { type Desk, findDesk } from "../play/desk/desk";
import { startNew } from "../play/desk/start";
import { GameScreen } from "../play/screen/GameScreen";
import { Tutorial } from "../play/screen/Tutorial";
import { screenAt } from "../play/sharing/address";
import { followLink } from "../play/sharing/incoming";
import { reporting } from "../shared/engine/catalogue";
import { settings } from "../shared/storage/settings";
import { Overlays } from "../shared/ui/Overlays";
import { route } from "../shared/ui/route";
import { useStore } from "../shared/ui/store";
import { Home } from "./Home";

/** The game in play. Without one: its tutorial the first time, and then an easy puzzle. */
function AtDesk({ desk: { game, session } }: { desk: Desk }): JSX.Element | null {
  const seated = useStore(session);
  const taught = useStore(settings)[`taught_${game.name}`];
  useLayoutEffect(() => {
    if (!seated && taught) {
      reporting(() => startNew({ game: game.name, ...game.first }, 1));
    }
  }, [seated, taught]);
  if (seated) {
    return <GameScreen key={seated.id} session={seated} />;
  }
  return taught ? null : <Tutorial game={game} />;
}

function Link({ parts }: { parts: string[] }): null {
  useLayoutEffect(() => followLink(parts), [parts]);
  return null;
}

function Routes(): JSX.Element {
  const parts = useStore(route);
  const [name, ...rest] = parts;
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [name]);
  const desk = rest.length === 0 && findDesk(name);
  if (desk) {
    return <AtDesk key={name} desk={desk} />;
  }
  const learnt = name === "learn" && findDesk(rest[0])?.game;
  if (learnt) {
    return <Tutorial key={rest.join("/")} game={learnt} mode={rest[1]} />;
  }
  const projected = name === "warmup" && findDesk(rest[0])?.game;
  if (projected) {
    return <WarmUp key={rest.join("/")} game={projected} day={rest[1] || undefined} />;
  }
  const Show = screenAt(name)?.screen.Show;
  if (Show) {
    return <Show parts={rest} />;
  }
  return name === "" ? <Home /> : <Link parts={parts} />;
}

export function App(): JSX.Element {
  return (
    <>
      <Routes />
      <Overlays />
    </>
  );
}
