import type { ComponentChildren, JSX } from "preact";
import { useText } from "../engine/catalogue";
import type { SentenceKey } from "../engine/sentences";
import { Button } from "../ui/Button";
import { closeDialog, Dialog, showDialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { dismiss } from "../ui/notices";
import { clear, clearings, entriesSetAside, type Reach } from "./local";

// In every tab: a dialog or a notice may show, or offer back, what is now gone.
clearings.subscribe(() => {
  closeDialog();
  dismiss(() => true);
});

interface Props {
  reach: Reach;
  /** What clearing will delete. */
  warning: SentenceKey;
  /** What else there is to know before clearing. */
  children?: ComponentChildren;
}

function ClearDialog({ reach, warning, children }: Props): JSX.Element {
  const t = useText();
  return (
    <Dialog title={t("page.clear")}>
      <p>{t(warning)}</p>
      {children}
      <div class="row">
        <Button kind="danger" icon="trash" onClick={() => clear(reach)}>
          {t("page.clear.confirm")}
        </Button>
        <Button onClick={closeDialog}>{t("page.cancel")}</Button>
      </div>
    </Dialog>
  );
}

/** The downloads of what was set aside, and the button that clears. */
export function MyData(props: Props): JSX.Element {
  const t = useText();
  return (
    <div class="row">
      {entriesSetAside().map(({ name, text }, index) => (
        <Button key={name} icon="download" onClick={() => download(`marelle-${name}.json`, text)}>
          {t("page.settings.aside", { number: index + 1 })}
        </Button>
      ))}
      <Button kind="danger" icon="trash" onClick={() => showDialog(<ClearDialog {...props} />)}>
        {t("page.clear")}
      </Button>
    </div>
  );
}
