import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain } from "../../shared/engine/catalogue";
import { useStore } from "../../shared/ui/store";
import type { Pair } from "./protocol";
import type { Screen } from "./screen";
import { Window } from "./Window";
import "./window.css";

const MARGIN_PIXELS = 8;

/** A program's windows, one after the other and shrunk to fit. A dialog lies over the others. */
export function Windows({ screen, isFull }: { screen: Screen; isFull: boolean }): JSX.Element {
  const { windows, focus, grab } = useStore(screen.overall);
  const isLive = useStore(screen.isLive);
  const [fault] = useErrorBoundary();
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Pair>([0, 0]);
  useLayoutEffect(() => {
    const desktop = element.current;
    const measure = (): void =>
      setRoom([
        (desktop?.offsetWidth ?? 0) - MARGIN_PIXELS,
        (desktop?.offsetHeight ?? 0) - MARGIN_PIXELS,
      ]);
    const observer = new ResizeObserver(measure);
    observer.observe(desktop ?? document.body);
    measure();
    return () => observer.disconnect();
  }, []);

  // The keys go where Tk says, but the program takes them from the rest of the page only as it opens.
  const hasOpened = useRef(false);
  useLayoutEffect(() => {
    const [desktop, active] = [element.current, document.activeElement];
    const isFree = !hasOpened.current || active === document.body || desktop?.contains(active);
    if (focus === null || !isFree || active?.closest(".tk-popup")) {
      return;
    }
    hasOpened.current = true;
    const target =
      desktop?.querySelector<HTMLElement>(`[data-focus="${Number(focus)}"]`) ??
      desktop?.querySelector<HTMLElement>(`[data-window="${Number(screen.windowOf(focus))}"]`);
    target?.focus();
  }, [focus, grab, isLive, isFull]);

  const dialog = isLive && windows.length > 1 && windows.includes(grab ?? -1) ? grab : null;
  return (
    <div ref={element} class="tk-desktop">
      {fault ? (
        <p class="problem">{explain(fault)}</p>
      ) : (
        windows.map((number) => (
          <div
            key={number}
            class={number === dialog ? "tk-dialog" : undefined}
            inert={dialog !== null && number !== dialog}
          >
            <Window
              screen={screen}
              number={number}
              room={room}
              mostScale={isFull && number !== dialog ? 3 : 1}
            />
          </div>
        ))
      )}
      <Answer screen={screen} />
    </div>
  );
}

function Answer({ screen }: { screen: Screen }): JSX.Element {
  return (
    <span class="unseen" aria-live="polite">
      {useStore(screen.answer)}
    </span>
  );
}
