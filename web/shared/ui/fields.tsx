// Form controls, each with its label.

import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  value: T | undefined;
  options: { value: T; text: string; disabled?: boolean }[];
  onChange(value: NoInfer<T>): void;
}

/** One of a few values, all in sight. */
export function Choice<T extends string | number>(props: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class="chips">
        {props.options.map(({ value, text, disabled }) => (
          <label key={value} class="chip">
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              disabled={disabled}
              onChange={() => props.onChange(value)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many values, in a list. */
export function Select<T extends string | number>(props: ChoiceProps<T>): JSX.Element {
  const id = useId();
  const choose = (index: number): void => {
    const option = props.options[index];
    if (option) {
      props.onChange(option.value);
    }
  };
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {props.options.map(({ value, text, disabled }) => (
          <option key={value} value={value} disabled={disabled}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** False if an edit took the place of more than two characters, as pasting over a selection does. */
export function isTyping(before: string, after: string): boolean {
  const [old, now] = [[...before], [...after]];
  const start = old.findIndex((character, index) => character !== now[index]);
  return start < 0 || after.endsWith(old.slice(start + 2).join(""));
}

interface TextProps {
  label: string;
  value: string;
  /** It takes the focus when its dialog opens. */
  first?: boolean;
  /** Without `typing`, the former text was largely replaced, and may be worth keeping. */
  onChange(value: string, typing: boolean): void;
}

/** A few lines of text. */
export function TextField({ label, value, first, onChange }: TextProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        data-first={first}
        rows={4}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={value}
        onInput={({ currentTarget }) =>
          onChange(currentTarget.value, isTyping(value, currentTarget.value))
        }
      />
    </div>
  );
}

interface WordProps {
  label: string;
  value: string | undefined;
  /** What holds while it is empty. */
  placeholder: string;
  onChange(value: string | undefined): void;
}

/** A few characters, or none. */
export function WordField({ label, value, placeholder, onChange }: WordProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        size={8}
        spellcheck={false}
        autocapitalize="off"
        placeholder={placeholder}
        value={value ?? ""}
        onInput={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      />
    </div>
  );
}

interface SwitchProps {
  label: string;
  detail?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, detail, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {detail && <small>{detail}</small>}
      </span>
    </label>
  );
}

/** The place of a form's error, which a screen reader announces when it is filled. */
export function Problem({ text, mild }: { text: string; mild?: boolean }): JSX.Element {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (text) {
      element.current?.scrollIntoView({ block: "nearest" });
    }
  }, [text]);
  return (
    <p ref={element} class={mild ? "problem mild" : "problem"} role="alert">
      {text}
    </p>
  );
}
