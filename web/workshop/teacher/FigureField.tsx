import type { JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain } from "../../shared/engine/catalogue";

interface Props {
  /** What was being typed is dropped when this changes. */
  about?: number;
  label: string;
  value: string;
  placeholder?: string;
  /** Throws if the engine refuses the text. */
  onChange(text: string): void;
}

/** A number of points, taken when the field is left. One that is refused stays, with the reason. */
export function FigureField({ about, label, value, placeholder, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; problem?: string }>();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    setTyped(undefined);
    input.current?.setCustomValidity("");
  }, [about]);
  const take = ({ currentTarget: field }: TargetedEvent<HTMLInputElement>): void => {
    const text = field.value;
    try {
      onChange(text);
      field.setCustomValidity("");
      setTyped(undefined);
    } catch (error) {
      field.setCustomValidity(explain(error));
      setTyped({ text, problem: explain(error) });
    }
  };
  return (
    <>
      <input
        ref={input}
        type="text"
        class="figure"
        inputMode="decimal"
        aria-label={label}
        aria-invalid={!!typed?.problem}
        value={typed?.text ?? value}
        placeholder={placeholder}
        onInput={({ currentTarget }) => setTyped({ text: currentTarget.value })}
        onChange={take}
      />
      {typed?.problem && (
        <small role="alert" class="verdict refused">
          {typed.problem}
        </small>
      )}
    </>
  );
}
