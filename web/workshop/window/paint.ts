// Draws the items of a Tk canvas.

import { anchorShares, cssFont } from "./looks";
import type { Look, Pair } from "./protocol";
import type { Item } from "./screen";

type Pen = CanvasRenderingContext2D;
type Images = Map<number, HTMLCanvasElement>;

const RADIANS = Math.PI / 180;
/** In pixels: a length that nobody sees. */
const NUDGE = 0.01;

function pointsOf(coords: number[]): Pair[] {
  return coords.flatMap((x, rank): Pair[] => (rank % 2 ? [] : [[x, coords[rank + 1] ?? 0]]));
}

const middle = (one: Pair, other: Pair): Pair => [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];

/** Tk's smoothing: a parabola from the middle of each side to the next. An open line keeps its ends. */
function traceCurve(pen: Pen, points: Pair[], isClosed: boolean): void {
  points.forEach((point, rank) => {
    const next = points[rank + 1] ?? points[0] ?? point;
    if (isClosed && rank === 0) {
      pen.moveTo(...middle(points.at(-1) ?? point, point));
    }
    if (isClosed || (rank > 0 && rank < points.length - 1)) {
      const isLast = !isClosed && rank === points.length - 2;
      pen.quadraticCurveTo(...point, ...(isLast ? next : middle(point, next)));
    } else {
      pen.lineTo(...point);
    }
  });
}

/** Draws a head at `tip`, and gives the point where the line must stop under it. */
function paintArrow(pen: Pen, { arrowShape = [], width = 1 }: Look, from: Pair, tip: Pair): Pair {
  const [neck = 8, length = 10, flare = 3] = arrowShape;
  const angle = Math.atan2(tip[1] - from[1], tip[0] - from[0]);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const at = (back: number, aside: number): Pair => [
    tip[0] - back * cos - aside * sin,
    tip[1] - back * sin + aside * cos,
  ];
  pen.beginPath();
  for (const point of [
    tip,
    at(length, flare + width / 2),
    at(neck, 0),
    at(length, -flare - width / 2),
  ]) {
    pen.lineTo(...point);
  }
  pen.fill();
  return at(neck - 1, 0);
}

function tracePath(pen: Pen, { coords, look }: Item): void {
  const points = pointsOf(coords);
  for (const end of look.arrow && look.arrow !== "none" && look.fill ? ["last", "first"] : []) {
    const [tip, from] = points.reverse();
    if (tip && from && [end, "both"].includes(look.arrow ?? "")) {
      points[0] = paintArrow(pen, look, from, tip);
    }
  }
  pen.beginPath();
  if (look.smooth) {
    traceCurve(pen, points, look.kind === "polygon");
  } else {
    for (const point of points) {
      pen.lineTo(...point);
    }
  }
  // A turtle's dot is a line of no length, whose round ends WebKit would not draw.
  const [first] = points;
  if (first && points.every(([x, y]) => x === first[0] && y === first[1])) {
    pen.lineTo(first[0] + NUDGE, first[1]);
  }
}

function traceBoxed(pen: Pen, { coords, look }: Item): void {
  const [left = 0, top = 0, right = 0, bottom = 0] = coords;
  pen.beginPath();
  if (look.kind === "rectangle") {
    const [x, y] = [Math.round(left), Math.round(top)];
    pen.rect(x, y, Math.round(right) - x, Math.round(bottom) - y);
    return;
  }
  const [x, y] = middle([left, top], [right, bottom]);
  const { start = 0, extent = 0 } = look.kind === "arc" ? look : { extent: 360 };
  pen.ellipse(
    x,
    y,
    right - x,
    bottom - y,
    0,
    -start * RADIANS,
    -(start + extent) * RADIANS,
    extent > 0,
  );
  if (look.style === "pieslice") {
    pen.lineTo(x, y);
  }
}

function paintShape(pen: Pen, item: Item): void {
  const { kind, fill, outline, width = 1, dash = [], cap = "butt", join, style } = item.look;
  const isOpen = kind === "line" || style === "arc";
  const stroke = kind === "line" ? fill : outline;
  // A line of odd width is sharp only through the middle of its pixels.
  const shift = stroke && Math.max(1, Math.round(width)) % 2 ? 0.5 : 0;
  pen.translate(shift, shift);
  (kind === "line" || kind === "polygon" ? tracePath : traceBoxed)(pen, item);
  if (!isOpen) {
    pen.closePath();
  }
  if (fill && !isOpen) {
    pen.fill("evenodd");
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = Math.max(1, width);
    pen.lineCap = cap === "projecting" ? "square" : cap || "butt";
    pen.lineJoin = join || "miter";
    pen.setLineDash(dash);
    pen.stroke();
  }
  pen.translate(-shift, -shift);
}

function paintText(pen: Pen, { coords: [x = 0, y = 0], look }: Item): void {
  const { lines = [], font, anchor, justify, start = 0 } = look;
  if (!font || !look.fill) {
    return;
  }
  pen.save();
  pen.font = cssFont(font);
  pen.translate(x, y);
  pen.rotate(-start * RADIANS);
  const widths = lines.map((line) => pen.measureText(line).width);
  const [widest, [across, down]] = [Math.max(...widths), anchorShares(anchor)];
  const share = justify === "center" ? 0.5 : Number(justify === "right");
  lines.forEach((line, rank) => {
    const width = widths[rank] ?? 0;
    const left = (widest - width) * share - widest * across;
    const baseline = (rank + 0.79 - lines.length * down) * font.line;
    pen.fillText(line, left, baseline);
    pen.fillRect(left, baseline + 1, font.underline ? width : 0, 1);
  });
  pen.restore();
}

export function paint(pen: Pen, items: Iterable<Item>, images: Images): void {
  for (const item of items) {
    const { look, coords } = item;
    if (look.hidden || look.kind === "window") {
      continue;
    }
    if (look.fill) {
      pen.fillStyle = look.fill;
    }
    const image = images.get(look.image ?? -1);
    if (image) {
      const [[across, down], [x = 0, y = 0]] = [anchorShares(look.anchor), coords];
      pen.drawImage(
        image,
        Math.round(x - across * image.width),
        Math.round(y - down * image.height),
      );
    } else if (look.kind !== "image") {
      (look.kind === "text" ? paintText : paintShape)(pen, item);
    }
  }
}
