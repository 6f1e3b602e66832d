import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { View } from "../../shared/board/view";
import { reporting, useText } from "../../shared/engine/catalogue";
import { cannotSave } from "../../shared/storage/local";
import { settings } from "../../shared/storage/settings";
import { Button, classes } from "../../shared/ui/Button";
import { Dialog, dialog, showDialog } from "../../shared/ui/Dialog";
import { Icon } from "../../shared/ui/Icon";
import { useStore } from "../../shared/ui/store";
import { NewDialog } from "../choosing/NewDialog";
import { dayOf, standingOf } from "../daily/attempts";
import { timeText } from "../desk/clock";
import { describe } from "../desk/describe";
import { deskOf } from "../desk/desk";
import type { Session } from "../desk/session";
import { libraryCount, similarTo, startNew } from "../desk/start";
import { Header, Opener } from "../frame/Header";
import { Recent } from "../frame/Recent";
import { chordOf, useKeys } from "../input/keys";
import type { Played } from "../protocol";
import { ShareDialog } from "../sharing/ShareDialog";
import { Counter } from "./Layout";
import { MenuDialog } from "./MenuDialog";

/** Runs the clock while the game is `active` and its tab is in sight. */
function useRunningClock(session: Session, active: boolean): void {
  useLayoutEffect(() => {
    const storeTime = (): void => deskOf(session.game.name).storeTime();
    const stop = (): void => {
      session.clock.run(false);
      storeTime();
    };
    const update = (): void => (document.hidden ? stop() : session.clock.run(active));
    update();
    document.addEventListener("visibilitychange", update);
    addEventListener("pagehide", stop);
    // A dialog may list this game, or replace it.
    const unsubscribe = dialog.subscribe((shown) => shown && storeTime());
    return () => {
      document.removeEventListener("visibilitychange", update);
      removeEventListener("pagehide", stop);
      unsubscribe();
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

/** Goes to the library's next puzzle after a numbered one, or else to a new one of the same kind. */
function NextButton({ view }: { view: View }): JSX.Element {
  const t = useText();
  const next = (): void => {
    const { number } = view;
    const category = similarTo(view);
    if (category) {
      const numbered = number !== null && number < libraryCount(category);
      reporting(() => startNew(category, numbered ? number + 1 : undefined));
    } else {
      showDialog(<NewDialog game={view.game} />);
    }
  };
  return (
    <Button kind="primary" icon="right" onClick={next}>
      {t(deskOf(view.game).game.sentences.next)}
    </Button>
  );
}

/** A dialog, so that the board waits behind it with its cursor, its focus and its brush. */
function Paused({ session, onResume }: { session: Session; onResume(): void }): JSX.Element {
  const t = useText();
  const resumeOnKey = (event: KeyboardEvent): void => {
    if (chordOf(event) === "p" && !event.repeat && settings.value.letter_keys) {
      event.stopPropagation();
      onResume();
    }
  };
  return (
    <Dialog title={t("page.paused", { time: timeText(session.clock.elapsed) })} onClose={onResume}>
      <button
        type="button"
        class="button primary"
        data-first
        onClick={onResume}
        onKeyDown={resumeOnKey}
      >
        <Icon name="play" />
        {t("page.resume")}
      </button>
    </Dialog>
  );
}

/** What the puzzle is, after its date if it is a day's. */
function useCaption(played: Played): string {
  const { view, code } = played;
  const date = useMemo(() => {
    const day = dayOf(played);
    return day && standingOf(view.game, day).name;
  }, [code, settings.value.language]);
  return date ? `${date} · ${describe(view)}` : describe(view);
}

export function GameScreen({ session }: { session: Session }): JSX.Element {
  const t = useText();
  const played = useStore(session.played);
  const { view, code } = played;
  const caption = useCaption(played);
  const unsaved = useStore(cannotSave);
  const [paused, setPaused] = useState(false);
  useRunningClock(session, !paused && !view.finished);
  useKeys((event) => {
    const pausing = chordOf(event) === "p" && !event.repeat && !view.finished;
    setPaused(pausing);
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
  const { Play, sentences } = deskOf(view.game).game;
  return (
    <>
      <Header
        title={t(sentences.name)}
        detail={unsaved ? `${t("page.unsaved")} · ${caption}` : caption}
      >
        <Opener class="roomy-only" icon="history" text="page.recent" dialog={<Recent />} />
        <Opener icon="plus" text="page.new" dialog={<NewDialog game={view.game} />} />
        <Opener icon="share" text="page.share" dialog={<ShareDialog code={code} view={view} />} />
        <Opener icon="menu" text="page.menu" dialog={<MenuDialog session={session} />} />
      </Header>
      <div class={classes(paused && "veiled")}>
        <Play session={session} played={played} clock={clock} next={<NextButton view={view} />} />
      </div>
      {paused && <Paused session={session} onResume={() => setPaused(false)} />}
    </>
  );
}
