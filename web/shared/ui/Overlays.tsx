import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useText } from "../engine/catalogue";
import { cancelJob, job } from "../engine/client";
import { Button } from "./Button";
import { Dialog, dialog } from "./Dialog";
import { dismiss, type Notice, notices } from "./notices";
import { useStore } from "./store";

/** A job that is over sooner shows nothing. */
const PATIENCE_MS = 700;
/** How long news stays, unless the pointer or the focus is on it. */
const NEWS_MS = 10_000;

function Busy({ done }: { done: number }): JSX.Element | null {
  const t = useText();
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!late) {
    return null;
  }
  return (
    <Dialog title={t("page.busy")} onClose={cancelJob}>
      {done > 0 ? (
        <progress key="known" aria-label={t("page.busy")} value={done} />
      ) : (
        <progress aria-label={t("page.busy")} />
      )}
      <Button onClick={cancelJob}>{t("page.cancel")}</Button>
    </Dialog>
  );
}

function NoticeBar({ notice }: { notice: Notice }): JSX.Element {
  const t = useText();
  const { key, text, action } = notice;
  const close = (): void => dismiss((other) => other === notice);
  const act = (): void => {
    close();
    action?.run();
  };
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (notice.kind !== "news") {
      return;
    }
    const timer = setInterval(() => {
      if (!bar.current?.matches(":hover, :focus-within")) {
        close();
      }
    }, NEWS_MS);
    return () => clearInterval(timer);
  }, [notice]);
  return (
    <div ref={bar} class="notice">
      <p>{key ? t(key) : text}</p>
      {action && <Button onClick={act}>{t(action.key)}</Button>}
      <Button kind="quiet" icon="close" label={t("page.close")} onClick={close} />
    </div>
  );
}

/** What floats above every screen: the notices, the open dialog, and the progress of a long job. */
export function Overlays(): JSX.Element {
  const running = useStore(job);
  return (
    <>
      <div class="notices" role="status">
        {useStore(notices).map((notice) => (
          <NoticeBar key={notice.key ?? notice.text} notice={notice} />
        ))}
      </div>
      {useStore(dialog)}
      {running && <Busy done={running.done} />}
    </>
  );
}
