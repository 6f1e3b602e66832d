import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../engine/catalogue";
import { Button } from "../ui/Button";
import { useBeyond } from "../ui/beyond";

const ZOOM_STEP = 1.25;
const LARGEST_REM = 9;
/** WCAG's least size for a target. A board with smaller cells gets zoom buttons. */
const TARGET_PX = 24;
/** The same, for a board that is only looked at. */
const LEGIBLE_PX = 12;
const COMFORTABLE_PX = 28;
const ZOOM_BAR_REM = 3;
/** The room, right of the board and under it, for what is drawn on its border: in pixels and cells. */
const RIM_PX = 6;
const RIM_CELLS = 0.2;

interface Props {
  rows: number;
  columns: number;
  /** The least room, in rem, for the headings of the rows and of the columns. */
  head?: number;
  /** A board whose cells would be smaller, in pixels, starts zoomed in. 0 if it is only looked at. */
  smallest?: number;
  children: ComponentChildren;
}

/** Fills its parent, and sets `--cell` and `--head` so that the `Grid` inside fits or scrolls. */
export function BoardFrame(props: Props): JSX.Element {
  const { rows, columns, head = 1.1, smallest = 17, children } = props;
  const t = useText();
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const beyond = useBeyond(scroller);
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
    const along = (length: number, cells: number): number =>
      Math.min((length - headPx - 1 - RIM_PX) / cells, (length - headPx - 1) / (cells + RIM_CELLS));
    const side = Math.min(along(room.width, columns), along(height, rows));
    return Math.max(4, Math.floor(Math.min(side, LARGEST_REM * room.rem)));
  };
  const zoomable = room.width > 0 && fitting(room.height) < (smallest > 0 ? TARGET_PX : LEGIBLE_PX);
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
  // The height that shows every row, with cells as wide as the frame or the zoom makes them.
  const widest = fitting(Number.POSITIVE_INFINITY);
  const wantedCell = Math.max(widest, zoomed ?? (widest < smallest ? COMFORTABLE_PX : 0));
  const sizes = {
    "--wanted": `${Math.ceil((rows + RIM_CELLS) * wantedCell + headPx + RIM_PX + ZOOM_BAR_REM * room.rem)}px`,
    "--side": cell,
    "--cell": `${cell}px`,
    "--head": `${headPx}px`,
    "--rim": `${Math.max(RIM_PX, Math.floor(RIM_CELLS * cell))}px`,
  };

  return (
    <div ref={frame} class="frame" style={sizes}>
      <div class="frame-view" data-beyond={beyond}>
        <div ref={scroller} class="frame-scroll" tabIndex={cell > fit ? 0 : undefined}>
          {children}
        </div>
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
