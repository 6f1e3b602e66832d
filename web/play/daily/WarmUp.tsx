import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { reporting, useText } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { projecting } from "../../shared/storage/settings";
import { Button, classes } from "../../shared/ui/Button";
import { go } from "../../shared/ui/route";
import { useStore } from "../../shared/ui/store";
import { timeText } from "../desk/clock";
import { describe } from "../desk/describe";
import { Session } from "../desk/session";
import { Header, Opener } from "../frame/Header";
import type { Game } from "../game";
import { Counter } from "../screen/Layout";
import { leaveBadAddress } from "../sharing/address";
import { ShareDialog } from "../sharing/ShareDialog";
import { thisMoment } from "./attempts";
import { useStanding } from "./useStanding";

const WARM_UP_SECONDS = 5 * 60;

function secondsLeft({ clock }: Session): number {
  return Math.max(0, WARM_UP_SECONDS - Math.floor(clock.elapsed / 1000));
}

/** When the time is up it only says so: the class then goes through the puzzle together. */
function Countdown({ session }: { session: Session }): JSX.Element {
  const t = useText();
  const [left, setLeft] = useState(WARM_UP_SECONDS);
  useEffect(() => {
    const timer = setInterval(() => setLeft(secondsLeft(session)), 250);
    return () => clearInterval(timer);
  }, [session]);
  return (
    <div class={classes("clock countdown", left === 0 && "elapsed")}>
      <Counter label={t(left === 0 ? "page.warm_up.over" : "page.warm_up.left")}>
        <span role="timer">{timeText(left * 1000)}</span>
      </Counter>
      <span class="unseen" role="status">
        {left === 0 && t("page.warm_up.over")}
      </span>
    </div>
  );
}

interface Shown {
  session: Session;
  day: string;
}

function Projected({ game, session, day }: Shown & { game: Game }): JSX.Element {
  const t = useText();
  const played = useStore(session.played);
  const { finished } = played.view;
  const { name, today } = useStanding(game.name, day);
  const [running, setRunning] = useState<boolean>();
  useLayoutEffect(() => session.clock.run(running === true && !finished), [running, finished]);
  const toStart = running === undefined ? "page.warm_up.start" : "page.resume";
  const how = day === today ? "page.warm_up.address" : "page.warm_up.other_day";
  const share = <ShareDialog code={`#${game.name}/${day}`} how={how} />;
  const next = (
    <Button kind="primary" icon="home" onClick={() => go("")}>
      {t("page.home")}
    </Button>
  );
  return (
    <>
      <Header title={t("page.warm_up")} detail={`${name} · ${describe(played.view)}`}>
        <Button
          kind={running || finished ? "quiet" : "primary"}
          icon={running ? "pause" : "play"}
          disabled={finished}
          onClick={() => setRunning(!running)}
        >
          {t(running ? "page.pause" : toStart)}
        </Button>
        <Opener icon="share" text="page.share" dialog={share} />
      </Header>
      <game.Play
        session={session}
        played={played}
        clock={<Countdown session={session} />}
        next={next}
      />
    </>
  );
}

/** A day's puzzle for a class: large, always blank at first, and neither kept nor recorded. */
export function WarmUp({ game, day }: { game: Game; day?: string }): JSX.Element | null {
  const [shown, setShown] = useState<Shown>();
  useLayoutEffect(() => {
    const open = (): void => {
      const asked = { game: game.name, day, attempts: [], now: thisMoment() };
      setShown({
        session: new Session(game, ask("daily.open", asked)),
        day: ask("daily", asked).day,
      });
    };
    reporting(open, leaveBadAddress);
    projecting.set(true);
    return () => projecting.set(false);
  }, []);
  return shown ? <Projected game={game} {...shown} /> : null;
}
