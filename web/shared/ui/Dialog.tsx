import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../engine/catalogue";
import { Button, classes } from "./Button";
import { Store } from "./store";

/** The dialog above the screen, if any. */
export const dialog = new Store<JSX.Element | null>(null);

/** Shows a component that draws a `Dialog`, in place of the one that is open. */
export function showDialog(element: JSX.Element): void {
  dialog.set(element);
}

export function closeDialog(): void {
  dialog.set(null);
}

interface Props {
  title: string;
  children: ComponentChildren;
  /** Takes the whole window, to hold a board. */
  large?: boolean;
  /** A long form, which a projector shows in two columns. */
  wide?: boolean;
  onClose?(): void;
}

export function Dialog({
  title,
  children,
  large,
  wide,
  onClose = closeDialog,
}: Props): JSX.Element {
  const t = useText();
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    shown?.querySelector<HTMLElement>("[data-first]")?.focus();
    // Closing it, rather than just removing it, gives the focus back to where it was.
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={classes("dialog", large && "large", wide && "wide")}
      aria-labelledby={titleId}
      onCancel={onClose}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button kind="quiet" icon="close" label={t("page.close")} onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
