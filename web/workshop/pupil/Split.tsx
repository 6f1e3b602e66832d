// Two panels, and a divider that moves between them.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { read, write } from "../../shared/storage/local";
import { classes } from "../../shared/ui/Button";
import "./split.css";

/** Shares are in hundredths of the room. Neither panel can be pushed out of sight. */
const LEAST = 15;
const MOST = 85;
const STEPS: Record<string, number> = {
  ArrowLeft: -3,
  ArrowUp: -3,
  ArrowRight: 3,
  ArrowDown: 3,
  Home: -100,
  End: 100,
};

/** What a window has room for: three columns, two, or one. */
export type Shape = "wide" | "medium" | "narrow";

function shapeNow(): Shape {
  if (matchMedia("(min-width: 75rem), (min-width: 60rem) and (min-aspect-ratio: 7 / 5)").matches) {
    return "wide";
  }
  return matchMedia("(min-width: 46rem)").matches ? "medium" : "narrow";
}

export function useShape(): Shape {
  const [shape, setShape] = useState(shapeNow);
  useLayoutEffect(() => {
    const follow = (): void => setShape(shapeNow());
    addEventListener("resize", follow);
    return () => removeEventListener("resize", follow);
  }, []);
  return shape;
}

const bounded = (share: number): number => Math.round(Math.max(LEAST, Math.min(MOST, share)));

function keptShare(name: string): number | null {
  return read(`divider.${name}`, ({ share }) =>
    typeof share === "number" ? bounded(share) : null,
  );
}

/** How two panels lie, and the `usual` share of the first. */
export interface Arrangement {
  isStacked: boolean;
  usual: number;
}

interface Props extends Arrangement {
  /** Under which its place is remembered. */
  name: string;
  label: string;
  children: [ComponentChildren, ComponentChildren];
}

export function Split({ name, label, isStacked, usual, children }: Props): JSX.Element {
  const whole = useRef<HTMLDivElement>(null);
  const [dragged, setDragged] = useState<number>();
  const [, setKept] = useState({});
  const share = dragged ?? keptShare(name) ?? usual;
  const keep = (wanted: number): void => {
    write(`divider.${name}`, { share: bounded(wanted) });
    setKept({});
  };
  const shareAt = ({ clientX, clientY }: PointerEvent): number => {
    const { x, y, width, height } = whole.current?.getBoundingClientRect() ?? new DOMRect();
    return bounded(100 * (isStacked ? (clientY - y) / height : (clientX - x) / width));
  };
  const drop = (event: PointerEvent, divider: Element): void => {
    if (
      divider.hasPointerCapture(event.pointerId) &&
      shareAt(event) !== (keptShare(name) ?? usual)
    ) {
      keep(shareAt(event));
    }
  };
  const press = (event: KeyboardEvent): void => {
    const step = event.key === "Enter" ? usual - share : STEPS[event.key];
    if (step !== undefined && !(event.ctrlKey || event.metaKey || event.altKey)) {
      event.preventDefault();
      keep((keptShare(name) ?? usual) + step);
    }
  };
  return (
    <div ref={whole} class={classes("split", isStacked && "stacked")} style={{ "--first": share }}>
      {children[0]}
      {/* biome-ignore lint/a11y/useSemanticElements: a rule cannot be moved */}
      <div
        class="divider"
        role="separator"
        tabIndex={0}
        aria-label={label}
        aria-orientation={isStacked ? "horizontal" : "vertical"}
        aria-valuenow={share}
        aria-valuemin={LEAST}
        aria-valuemax={MOST}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && setDragged(shareAt(event))
        }
        onPointerUp={(event) => drop(event, event.currentTarget)}
        onLostPointerCapture={() => setDragged(undefined)}
        onDblClick={() => keep(usual)}
        onKeyDown={press}
      />
      {children[1]}
    </div>
  );
}
