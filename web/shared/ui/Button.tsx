import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  /** The words shown. Without them, `label` names the button. */
  children?: ComponentChildren;
  label?: string;
  icon?: IconName;
  kind?: "primary" | "quiet" | "danger";
  class?: string;
  /** Makes it a toggle. */
  pressed?: boolean;
  /** It stays focusable, so that the keyboard's place is not lost. */
  disabled?: boolean;
  /** Without it, the button submits its form. */
  onClick?(): void;
}

/** Joins the names that are given: `classes("cell", locked && "locked")`. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function Button(props: Props): JSX.Element {
  const { children, label, icon, kind, pressed, disabled, onClick } = props;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={classes("button", kind, children === undefined && "square", props.class)}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {children !== undefined && <span>{children}</span>}
    </button>
  );
}
