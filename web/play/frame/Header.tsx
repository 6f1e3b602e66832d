import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import type { SentenceKey } from "../../shared/engine/sentences";
import { changeSettings, settings } from "../../shared/storage/settings";
import { Button } from "../../shared/ui/Button";
import { showDialog } from "../../shared/ui/Dialog";
import type { IconName } from "../../shared/ui/Icon";
import { go } from "../../shared/ui/route";
import { Recent } from "./Recent";
import { SettingsDialog } from "./SettingsDialog";

interface Props {
  /** The start screen has none. */
  title?: string;
  detail?: string;
  /** The screen's own buttons. Without them, the language and the settings are offered. */
  children?: ComponentChildren;
}

/** A button of the header that opens a dialog. */
export function Opener(props: {
  icon: IconName;
  text: SentenceKey;
  class?: string;
  disabled?: boolean;
  dialog: JSX.Element;
}): JSX.Element {
  const { icon, disabled, dialog } = props;
  return (
    <Button
      kind="quiet"
      class={props.class}
      icon={icon}
      disabled={disabled}
      onClick={() => showDialog(dialog)}
    >
      {useText()(props.text)}
    </Button>
  );
}

export function Header({ title, detail, children }: Props): JSX.Element {
  const t = useText();
  const other = settings.value.language === "fr" ? "en" : "fr";
  const heading = useRef<HTMLHeadingElement>(null);
  // A new screen replaces whatever had the focus, so a screen reader is taken to its title.
  useLayoutEffect(() => heading.current?.focus(), []);
  useEffect(() => {
    document.title = title ? `${title} · Marelle` : "Marelle";
  }, [title]);
  return (
    <header class="top">
      {title && <Button kind="quiet" icon="home" label={t("page.home")} onClick={() => go("")} />}
      <div class="top-title">
        {title && (
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
        )}
        {detail && <p>{detail}</p>}
      </div>
      {children ?? (
        <>
          <Opener icon="history" text="page.recent" dialog={<Recent />} />
          <Button
            kind="quiet"
            class={title && "roomy-only"}
            onClick={() => changeSettings({ language: other })}
          >
            <span lang={other}>{t("page.other_language")}</span>
          </Button>
          <Opener icon="settings" text="page.settings" dialog={<SettingsDialog />} />
        </>
      )}
    </header>
  );
}
