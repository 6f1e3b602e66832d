import type { JSX } from "preact";

interface Props<T> {
  label: string;
  value: T;
  tabs: { value: T; text: string }[];
  /** The id of the panel that they fill. */
  panel: string;
  onChange(value: T): void;
}

/** A row of tabs, which is one stop for the Tab key: the arrows go from one to the next. */
export function Tabs<T extends string>({
  label,
  value,
  tabs,
  panel,
  onChange,
}: Props<T>): JSX.Element {
  const turn = (event: KeyboardEvent, list: HTMLElement): void => {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const index =
      (tabs.findIndex((tab) => tab.value === value) + (change ?? 0) + tabs.length) % tabs.length;
    const next = tabs[index];
    if (change && next) {
      onChange(next.value);
      list.querySelectorAll("button")[index]?.focus();
    }
  };
  return (
    <div
      class="tabs"
      role="tablist"
      aria-label={label}
      onKeyDown={(event) => turn(event, event.currentTarget)}
    >
      {tabs.map((tab) => (
        <button
          key={tab.value}
          type="button"
          role="tab"
          aria-selected={tab.value === value}
          aria-controls={panel}
          tabIndex={tab.value === value ? 0 : -1}
          onClick={() => onChange(tab.value)}
        >
          {tab.text}
        </button>
      ))}
    </div>
  );
}
