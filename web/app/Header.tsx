import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../shared/engine/catalogue";
import { changeSettings, settings } from "../shared/storage/settings";
import { Button } from "../shared/ui/Button";
import { showDialog } from "../shared/ui/Dialog";
import { go } from "../shared/ui/route";
import { SettingsDialog } from "./SettingsDialog";

interface Props {
  /** The start screen has none. */
  title?: string;
  detail?: string;
  /** The screen's own buttons. Without them, the language and the settings are offered. */
  children?: ComponentChildren;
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
          <Button
            kind="quiet"
            class={title && "roomy-only"}
            onClick={() => changeSettings({ language: other })}
          >
            <span lang={other}>{t("page.other_language")}</span>
          </Button>
          <Button kind="quiet" icon="settings" onClick={() => showDialog(<SettingsDialog />)}>
            {t("page.settings")}
          </Button>
        </>
      )}
    </header>
  );
}
