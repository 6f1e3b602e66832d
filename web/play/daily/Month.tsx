import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { Button, classes } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import type { Standing } from "./protocol";

export const MARK_NAMES = {
  open: "page.daily.mark.open",
  begun: "page.daily.mark.begun",
  helped: "page.daily.mark.helped",
  alone: "page.daily.mark.alone",
} as const;

const BADGES = { begun: "pause", helped: "hint", alone: "star" } as const;

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

interface Props {
  standing: Standing;
  onChoose(day: string): void;
}

/** The month of the chosen day. Only that day is a stop for Tab, and the arrows choose another. */
export function Month({ standing: { month, day: chosen, today }, onChoose }: Props): JSX.Element {
  const t = useText();
  const grid = useRef<HTMLFieldSetElement>(null);
  const walking = useRef(false);
  useLayoutEffect(() => {
    if (walking.current) {
      grid.current?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
    }
    walking.current = false;
  }, [chosen]);
  const walk = (event: KeyboardEvent, from: number): void => {
    const step = STEPS[event.key];
    if (step) {
      event.preventDefault();
      const cell = month.days[from + step];
      const beyond = step < 0 ? month.previous : month.next;
      const day = cell ? cell.mark !== "future" && cell.day : beyond;
      walking.current = Boolean(day);
      onChoose(day || chosen);
    }
  };
  const turn = (icon: "previous" | "next", label: string): JSX.Element => (
    <Button
      kind="quiet"
      icon={icon}
      label={label}
      disabled={month[icon] === null}
      onClick={() => onChoose(month[icon] ?? chosen)}
    />
  );
  return (
    <div class="month">
      <div class="month-head">
        {turn("previous", t("page.daily.previous"))}
        <h3 aria-live="polite">{month.name}</h3>
        {turn("next", t("page.daily.next"))}
      </div>
      <fieldset ref={grid} class="days" aria-label={month.name}>
        {month.weekdays.map((name) => (
          <small key={name} aria-hidden="true">
            {name.slice(0, 3)}
          </small>
        ))}
        {month.days.map(({ day, name, mark }, rank) =>
          mark === "future" ? (
            <span key={day} />
          ) : (
            <button
              key={day}
              type="button"
              class={classes("button", `day-${mark}`)}
              style={rank === 0 ? { gridColumn: month.blanks + 1 } : undefined}
              title={t(MARK_NAMES[mark])}
              aria-pressed={day === chosen}
              aria-current={day === today ? "date" : undefined}
              tabIndex={day === chosen ? 0 : -1}
              onClick={() => onChoose(day)}
              onKeyDown={(event) => walk(event, rank)}
            >
              <span aria-hidden="true">{rank + 1}</span>
              <span class="unseen">{`${name}, ${t(MARK_NAMES[mark])}`}</span>
              {mark !== "open" && <Icon name={BADGES[mark]} />}
            </button>
          ),
        )}
      </fieldset>
    </div>
  );
}
