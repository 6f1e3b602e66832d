import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../engine/catalogue";
import { Button } from "./Button";

/** What a presenter's remote control sends. On a slider, the browser would go the other way. */
const PAGE_KEYS: Record<string, number> = { PageUp: -1, PageDown: 1 };

interface Props {
  /** How many steps are shown, from 0 to `count`. */
  step: number;
  count: number;
  /** The time between two steps while it plays. */
  everyMs: number;
  onStep(step: number): void;
}

/** The controls of anything shown step by step: back, play, forward and a slider. */
export function Stepper({ step, count, everyMs, onStep }: Props): JSX.Element {
  const t = useText();
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing || step >= count) {
      setPlaying(false);
      return;
    }
    const timer = setTimeout(() => onStep(step + 1), everyMs);
    return () => clearTimeout(timer);
  }, [playing, step, count, everyMs]);

  const goTo = (wanted: number): void => {
    setPlaying(false);
    onStep(wanted);
  };
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const turn = (event: KeyboardEvent): void => {
      const change = PAGE_KEYS[event.key];
      const front = document.querySelector("dialog[open]") ?? document.body;
      if (change && !event.ctrlKey && !event.defaultPrevented && front.contains(element.current)) {
        event.preventDefault();
        goTo(Math.max(0, Math.min(count, step + change)));
      }
    };
    addEventListener("keydown", turn);
    return () => removeEventListener("keydown", turn);
  });
  const toggle = (): void => {
    if (step >= count) {
      onStep(0);
    }
    setPlaying(!playing);
  };
  return (
    <div ref={element} class="stepper">
      <Button
        icon="previous"
        label={t("page.step.previous")}
        disabled={step <= 0}
        onClick={() => goTo(step - 1)}
      />
      <Button
        kind="primary"
        icon={playing ? "pause" : "play"}
        label={t(playing ? "page.step.pause" : "page.step.play")}
        onClick={toggle}
      />
      <Button
        icon="next"
        label={t("page.step.next")}
        disabled={step >= count}
        onClick={() => goTo(step + 1)}
      />
      <input
        type="range"
        min={0}
        max={count}
        value={step}
        aria-label={t("page.step.label")}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <span class="stepper-count">
        {step} / {count}
      </span>
    </div>
  );
}
