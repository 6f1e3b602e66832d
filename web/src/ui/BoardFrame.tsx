import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../engine/catalogue";
import { Button } from "./Button";

const ZOOM_STEP = 1.25;
const LARGEST_REM = 9;
/** Even a board that is only looked at gets zoom buttons when its cells are smaller. */
const SMALL_PX = 16;
const COMFORTABLE_PX = 28;
const ZOOM_BAR_REM = 2.25;

interface Props {
  rows: number;
  columns: number;
  /** The least room, in rem, for the headings of the rows and of the columns. */
  head?: number;
  /** A board whose cells would be smaller, in pixels, starts zoomed in and scrolls. */
  smallest?: number;
  children: ComponentChildren;
}

/** Fills its parent, and sets `--cell` and `--head` so that the `Grid` inside fits or scrolls. */
export function BoardFrame(props: Props): JSX.Element {
  const { rows, columns, head = 1.1, smallest = 22, children } = props;
  const t = useText();
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0, rem: 16 });
  const [zoomed, setZoomed] = useState<number | null>(null);

  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const measure = (): void => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setRoom({ width: element.clientWidth, height: element.clientHeight, rem });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const headPx = Math.round(room.rem * (room.width > 500 ? head * 1.35 : head));
  const fitting = (height: number): number => {
    const border = headPx + 7;
    const side = Math.min((room.width - border) / columns, (height - border) / rows);
    return Math.max(4, Math.floor(Math.min(side, LARGEST_REM * room.rem)));
  };
  const zoomable = room.width > 0 && fitting(room.height) < Math.max(SMALL_PX, smallest + 6);
  const fit = fitting(room.height - (zoomable ? ZOOM_BAR_REM * room.rem : 0));
  const usual = fit < smallest ? COMFORTABLE_PX : fit;
  const cell = zoomable ? Math.max(fit, zoomed ?? usual) : fit;
  useLayoutEffect(() => {
    if (cell > fit) {
      frame.current
        ?.querySelector('[aria-current], .cell[tabindex="0"]')
        ?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }, [cell]);
  const zoom = (factor: number) => () => setZoomed(Math.round(cell * factor));

  return (
    <div ref={frame} class="frame" style={{ "--cell": `${cell}px`, "--head": `${headPx}px` }}>
      <div class="frame-scroll" tabIndex={cell > fit ? 0 : undefined}>
        {children}
      </div>
      {zoomable && (
        <div class="frame-zoom">
          <Button
            icon="minus"
            label={t("page.zoom_out")}
            disabled={cell <= fit}
            onClick={zoom(1 / ZOOM_STEP)}
          />
          <Button
            icon="plus"
            label={t("page.zoom_in")}
            disabled={cell >= 2 * COMFORTABLE_PX}
            onClick={zoom(ZOOM_STEP)}
          />
        </div>
      )}
    </div>
  );
}
