import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Header } from "../app/Header";
import { useText } from "../shared/engine/catalogue";
import type { View } from "../shared/engine/views";
import { cannotSave } from "../shared/storage/local";
import { Button } from "../shared/ui/Button";
import { showDialog } from "../shared/ui/Dialog";
import { Drawing } from "../shared/ui/drawings";
import { useStore } from "../shared/ui/store";
import { timeText } from "./clock";
import { describe } from "./describe";
import { desks } from "./desk";
import { chordOf, useKeys } from "./keys";
import { Counter } from "./Layout";
import { MenuDialog } from "./MenuDialog";
import { NewDialog } from "./NewDialog";
import { Play } from "./Play";
import { wasSeen } from "./seen";
import type { Session } from "./session";
import { ShareDialog } from "./sharing/ShareDialog";
import { reporting, similarTo, startNext } from "./start";

/** Runs the clock while the game is `active` and its tab is in sight. */
function useRunningClock(session: Session, active: boolean): void {
  useLayoutEffect(() => {
    const stop = (): void => {
      session.clock.run(false);
      desks[session.played.value.view.game].storeTime();
    };
    const update = (): void => (document.hidden ? stop() : session.clock.run(active));
    update();
    document.addEventListener("visibilitychange", update);
    addEventListener("pagehide", stop);
    return () => {
      document.removeEventListener("visibilitychange", update);
      removeEventListener("pagehide", stop);
      stop();
    };
  }, [session, active]);
}

function Time({ session }: { session: Session }): JSX.Element {
  const [, setShown] = useState("");
  useEffect(() => {
    const timer = setInterval(() => setShown(timeText(session.clock.elapsed)), 250);
    return () => clearInterval(timer);
  }, [session]);
  return <span role="timer">{timeText(session.clock.elapsed)}</span>;
}

function NextButton({ view }: { view: View }): JSX.Element {
  const t = useText();
  const next = (): void => {
    const category = similarTo(view);
    if (category) {
      reporting(startNext(category, view.number));
    } else {
      showDialog(<NewDialog game={view.game} />);
    }
  };
  return (
    <Button kind="primary" icon="right" onClick={next}>
      {t(view.game === "maze" ? "page.next_maze" : "page.next")}
    </Button>
  );
}

function Paused({ session, onResume }: { session: Session; onResume(): void }): JSX.Element {
  const t = useText();
  useLayoutEffect(() => document.querySelector<HTMLElement>(".paused button")?.focus(), []);
  return (
    <main class="paused">
      <Drawing name="hopscotch" />
      <h2>{t("page.paused", { time: timeText(session.clock.elapsed) })}</h2>
      <Button kind="primary" icon="play" onClick={onResume}>
        {t("page.resume")}
      </Button>
    </main>
  );
}

export function GameScreen({ session }: { session: Session }): JSX.Element {
  const t = useText();
  const { view } = useStore(session.played);
  const unsaved = useStore(cannotSave);
  const [paused, setPaused] = useState(false);
  useRunningClock(session, !paused && !view.finished);
  useLayoutEffect(() => {
    session.act(({ code, view, help }) =>
      !view.finished && !help.any && wasSeen(code, view) ? { second_try: true } : null,
    );
  }, [session]);
  useKeys((event) => {
    const pausing = chordOf(event) === "p" && !view.finished;
    if (pausing) {
      setPaused(!paused);
    }
    return pausing;
  });

  const clock = (
    <div class="clock">
      <Counter label={t("page.time")}>
        <Time session={session} />
      </Counter>
      <Button kind="quiet" icon="pause" label={t("page.pause")} onClick={() => setPaused(true)} />
    </div>
  );
  return (
    <>
      <Header
        title={t(`page.name.${view.game}`)}
        detail={unsaved ? `${t("page.unsaved")} · ${describe(view)}` : describe(view)}
      >
        <Button kind="quiet" icon="plus" onClick={() => showDialog(<NewDialog game={view.game} />)}>
          {t("page.new")}
        </Button>
        <Button
          kind="quiet"
          icon="share"
          onClick={() => showDialog(<ShareDialog code={session.played.value.code} view={view} />)}
        >
          {t("page.share")}
        </Button>
        <Button
          kind="quiet"
          icon="menu"
          onClick={() => showDialog(<MenuDialog session={session} />)}
        >
          {t("page.menu")}
        </Button>
      </Header>
      {paused ? (
        <Paused session={session} onResume={() => setPaused(false)} />
      ) : (
        <Play session={session} clock={clock} next={<NextButton view={view} />} />
      )}
    </>
  );
}
