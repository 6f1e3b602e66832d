import type { JSX } from "preact";
import { reporting, useText } from "../../shared/engine/catalogue";
import type { SentenceKey } from "../../shared/engine/sentences";
import { changeSettings } from "../../shared/storage/settings";
import { Button } from "../../shared/ui/Button";
import { closeDialog, Dialog, showDialog } from "../../shared/ui/Dialog";
import { download } from "../../shared/ui/download";
import type { IconName } from "../../shared/ui/Icon";
import { go } from "../../shared/ui/route";
import { useStore } from "../../shared/ui/store";
import { deskOf } from "../desk/desk";
import type { Session } from "../desk/session";
import { restart } from "../desk/start";
import { tutorialOf } from "../desk/tutorials";
import { Recent } from "../frame/Recent";
import { SettingsDialog } from "../frame/SettingsDialog";
import { OpenDialog } from "../sharing/OpenDialog";
import { PrintDialog } from "../sharing/PrintDialog";

/** Turns an aid on or off, in this game and in the new games that follow it. */
export function setAid(session: Session, aid: string, on: boolean): void {
  changeSettings({ [aid]: on });
  session.act({ options: { [aid]: on } });
}

export function MenuItem(props: {
  icon: IconName;
  text: SentenceKey;
  run(): unknown;
}): JSX.Element {
  const choose = (): void => {
    closeDialog();
    reporting(props.run);
  };
  return (
    <Button kind="quiet" icon={props.icon} onClick={choose}>
      {useText()(props.text)}
    </Button>
  );
}

export function MenuDialog({ session }: { session: Session }): JSX.Element {
  const t = useText();
  const { view, code } = useStore(session.played);
  const { game } = deskOf(view.game);
  const { name, screens = [], MenuFields } = game;
  const saveToFile = (): void => {
    session.act({});
    download(`marelle-${name}.json`, session.played.value.save);
  };
  const opening = (dialog: JSX.Element) => () => showDialog(dialog);
  return (
    <Dialog title={t("page.menu")}>
      <div class="menu">
        {MenuFields && <MenuFields session={session} />}
        <MenuItem icon="restart" text="page.restart" run={() => restart(session)} />
        <MenuItem icon="history" text="page.recent" run={opening(<Recent />)} />
        <MenuItem icon="help" text="page.learn" run={() => go(tutorialOf(game, view.mode).path)} />
        {screens.map(({ route, icon, short }) => (
          // Before its end, the screen would give the puzzle's answer away.
          <MenuItem
            key={route}
            icon={icon}
            text={short}
            run={() => go(view.finished ? `${route}/${code}` : route)}
          />
        ))}
        <MenuItem icon="open" text="page.open" run={opening(<OpenDialog game={name} />)} />
        <MenuItem icon="download" text="page.save_file" run={saveToFile} />
        <MenuItem
          icon="print"
          text="page.print"
          run={opening(<PrintDialog game={name} code={code} />)}
        />
        <MenuItem icon="settings" text="page.settings" run={opening(<SettingsDialog />)} />
      </div>
      <small class="keyboard-only">{t(deskOf(name).game.sentences.keys)}</small>
    </Dialog>
  );
}
