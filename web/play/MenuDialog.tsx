import type { JSX } from "preact";
import { SettingsDialog } from "../app/SettingsDialog";
import { showSolution } from "../games/binero/SolutionDialog";
import { useText } from "../shared/engine/catalogue";
import type { Options } from "../shared/engine/protocol";
import { changeSettings, settings } from "../shared/storage/settings";
import { Button } from "../shared/ui/Button";
import { closeDialog, Dialog, showDialog } from "../shared/ui/Dialog";
import { download } from "../shared/ui/download";
import { Switch } from "../shared/ui/fields";
import type { IconName } from "../shared/ui/Icon";
import { notify } from "../shared/ui/notices";
import { go } from "../shared/ui/route";
import { useStore } from "../shared/ui/store";
import { EarlierDialog } from "./EarlierDialog";
import type { Session } from "./session";
import { OpenDialog } from "./sharing/OpenDialog";
import { PrintDialog } from "./sharing/PrintDialog";
import { reporting } from "./start";

/** Changes an option of this game, and of the new games that follow it. */
export function setOption(session: Session, options: Partial<Options>): void {
  changeSettings(options);
  session.act({ options });
}

/** Goes back to the start, and offers to redo at once the moves that this undid. */
async function restart(session: Session): Promise<void> {
  const { moves } = session.played.value;
  const played = await session.act({ line: "restart" });
  if (moves > 0 && played?.can_redo) {
    const run = (): void => session.move("redo ".repeat(moves));
    notify({
      key: "page.restart.done",
      action: { key: "page.restart.take_back", run },
      kind: "news",
    });
  }
}

export function MenuDialog({ session }: { session: Session }): JSX.Element {
  const t = useText();
  const { view, options, code } = useStore(session.played);
  const { game } = view;
  const saveToFile = async (): Promise<void> => {
    const played = await session.act({});
    if (played) {
      download(`marelle-${game}.json`, played.save);
    }
  };
  const item = (icon: IconName, key: string, run: () => unknown): JSX.Element => (
    <Button
      kind="quiet"
      icon={icon}
      onClick={() => {
        closeDialog();
        run();
      }}
    >
      {t(key)}
    </Button>
  );
  return (
    <Dialog title={t("page.menu")}>
      {game === "binero" && (
        <>
          <Switch
            label={t("page.binero.counts")}
            detail={t("page.binero.counts_detail")}
            checked={settings.value.line_counts}
            onChange={(line_counts) => changeSettings({ line_counts })}
          />
          <Switch
            label={t("page.binero.marks")}
            detail={t("page.binero.marks_detail")}
            checked={options.error_marks}
            onChange={(error_marks) => setOption(session, { error_marks })}
          />
          <hr />
        </>
      )}
      <div class="menu">
        {item("restart", "page.restart", () => restart(session))}
        {item("history", "page.earlier", () => showDialog(<EarlierDialog game={game} />))}
        {item("help", "page.learn", () => go(`learn/${game}`))}
        {game === "binero" && item("book", "page.solution", () => reporting(showSolution(session)))}
        {game === "maze" &&
          item("pencil", "page.editor", () => go(view.finished ? `editor/${code}` : "editor"))}
        {game === "cheese" &&
          item("book", "page.cheese.lesson", () => go(view.finished ? `lesson/${code}` : "lesson"))}
        {item("open", "page.open", () => showDialog(<OpenDialog game={game} />))}
        {item("download", "page.save_file", saveToFile)}
        {item("print", "page.print", () => showDialog(<PrintDialog game={game} code={code} />))}
        {item("settings", "page.settings", () => showDialog(<SettingsDialog />))}
      </div>
      <small class="keyboard-only">{t(`page.keys.${game}`)}</small>
    </Dialog>
  );
}
