import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import { changeSettings } from "../../shared/storage/settings";
import { Button } from "../../shared/ui/Button";
import { go } from "../../shared/ui/route";
import { useStore } from "../../shared/ui/store";
import { Session } from "../desk/session";
import { tutorialOf } from "../desk/tutorials";
import { Header } from "../frame/Header";
import type { Game } from "../game";

/** What a game shows in place of its note while it is `coached`. */
export function Advice(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <h2 class="advice">{props.title}</h2>
      <p>{props.children}</p>
    </>
  );
}

/** A first minute of play on tiny puzzles, which are neither kept nor recorded. */
export function Tutorial({ game, mode }: { game: Game; mode?: string }): JSX.Element {
  const t = useText();
  const { name, Play } = game;
  const { chapters, taught } = tutorialOf(game, mode);
  const [chapter, setChapter] = useState(0);
  const session = useMemo(
    () => new Session(game, ask("open", { text: "", ...chapters[chapter], game: name, seed: "1" })),
    [chapter],
  );
  const played = useStore(session.played);
  const last = chapter === chapters.length - 1;
  const leave = (): void => {
    changeSettings({ [taught]: true });
    go(name, true);
  };
  const next = (
    <Button kind="primary" icon="right" onClick={last ? leave : () => setChapter(chapter + 1)}>
      {t(last ? "page.coach.play" : "page.continue")}
    </Button>
  );
  return (
    <>
      <Header title={t(game.sentences.name)} detail={t("page.learn")}>
        <Button class="skip" onClick={leave}>
          {t("page.coach.skip")}
        </Button>
      </Header>
      <Play key={session.id} session={session} played={played} coached next={next} />
    </>
  );
}
