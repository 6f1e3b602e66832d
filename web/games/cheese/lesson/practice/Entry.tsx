import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../../../../shared/engine/catalogue";
import { Button } from "../../../../shared/ui/Button";
import { useShortcuts } from "../useShortcuts";

const DIGITS = [..."1234567890"];
/** Room for any sum of a table that can be taught. */
const LONGEST = 16;

interface Props {
  /** The cell's name, such as `C(2,3)`. */
  name: string;
  value: string;
  /** Offers a minus key. */
  signed: boolean;
  onChange(value: string): void;
  onSubmit(value: string): void;
}

/** The field of one cell, with its own keys: a phone's would hide the table and lack a minus. */
export function Entry({ name, value, signed, onChange, onSubmit }: Props): JSX.Element {
  const t = useText();
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const focus = (): void => field.current?.focus({ preventScroll: true });
  useLayoutEffect(focus, []);

  const type = (key: string): void => onChange((value + key).slice(0, LONGEST));
  const typeInField = (key: string) => (): void => {
    type(key);
    focus();
  };
  useShortcuts(Object.fromEntries([...DIGITS, "-"].map((key) => [key, typeInField(key)])));

  // A click on a key leaves the focus in the field, so that Enter still checks the entry.
  const keepFocus = (event: Event): void => {
    event.preventDefault();
    focus();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (value.trim() !== "") {
      onSubmit(value);
      onChange("");
    }
  };
  return (
    <form class="lesson-entry" onSubmit={submit}>
      <div class="lesson-question">
        <label for={id}>{name} =</label>
        <input
          ref={field}
          id={id}
          type="text"
          inputMode="none"
          autocomplete="off"
          maxLength={LONGEST}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </div>
      <fieldset class="lesson-keys" aria-label={t("page.lesson.keys")} onMouseDown={keepFocus}>
        {DIGITS.map((digit) => (
          <Button key={digit} onClick={() => type(digit)}>
            {digit}
          </Button>
        ))}
        <Button
          class={signed ? "erase" : "erase tall"}
          icon="erase"
          label={t("page.lesson.erase")}
          onClick={() => onChange(value.slice(0, -1))}
        />
        {signed && (
          <Button
            class="sign"
            icon="minus"
            label={t("page.lesson.minus")}
            onClick={() => onChange(value.startsWith("-") ? value.slice(1) : `-${value}`)}
          />
        )}
        <Button class="check" kind="primary" icon="check" label={t("page.lesson.check")} />
      </fieldset>
    </form>
  );
}
