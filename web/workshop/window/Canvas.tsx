import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { useStore } from "../../shared/ui/store";
import type { Props } from "./looks";
import { paint } from "./paint";
import type { Screen } from "./screen";

const MOST_PIXELS = 4096;
const MOST_NAME = 500;

/** Painted once a frame at most, as finely as the screen shows it. Its name holds its texts. */
export function Canvas({ screen, number, view }: Props): JSX.Element {
  const t = useText();
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const [canvas, drawing] = [element.current, screen.drawing(number)];
    const [[, , width, height], [x, y] = [0, 0]] = [view.box, view.origin];
    let request = 0;
    const draw = (): void => {
      request = 0;
      const pen = canvas?.getContext("2d");
      if (!canvas || !pen) {
        return;
      }
      const shown = (canvas.getBoundingClientRect().width / width) * devicePixelRatio;
      const scale = Math.min(shown || 1, MOST_PIXELS / Math.max(width, height));
      const size = [Math.round(width * scale), Math.round(height * scale)] as const;
      if (canvas.width !== size[0] || canvas.height !== size[1]) {
        [canvas.width, canvas.height] = size;
      }
      pen.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
      pen.clearRect(x, y, width + 1, height + 1);
      const items = [...drawing.value.items.values()];
      paint(pen, items, screen.images.value);
      const texts = items.flatMap(({ look }) => (look.hidden ? [] : (look.lines ?? [])));
      const name = [t("workshop.window.drawing"), ...texts].join(" ").slice(0, MOST_NAME);
      canvas.setAttribute("aria-label", name);
    };
    const ask = (): void => {
      request ||= requestAnimationFrame(draw);
    };
    const ends = [drawing.subscribe(ask), screen.images.subscribe(ask), screen.zoom.subscribe(ask)];
    ask();
    return () => {
      cancelAnimationFrame(request);
      for (const end of ends) {
        end();
      }
    };
  }, [view]);
  return <canvas ref={element} role="img" class="tk-fill" />;
}

/** A PhotoImage on a label or a button. */
export function Photo({ screen, image }: { screen: Screen; image: number }): JSX.Element {
  const source = useStore(screen.images).get(image);
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current;
    if (canvas && source) {
      [canvas.width, canvas.height] = [source.width, source.height];
      canvas.getContext("2d")?.drawImage(source, 0, 0);
    }
  }, [source]);
  return <canvas ref={element} hidden={!source} />;
}
