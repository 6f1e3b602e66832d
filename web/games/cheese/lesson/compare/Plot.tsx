import type { JSX } from "preact";
import { range } from "../../../../shared/board/geometry";
import { useText } from "../../../../shared/engine/catalogue";
import type { Reply } from "../../../../shared/engine/protocol";
import type { Method } from "../../protocol";
import { inDigits, powerOfTen } from "../numbers";

export type Point = Reply<"cheese.compare">["growth"][number];

const MOST_RULES = 6;
const MARKERS = {
  greedy: "M0-5 5 4H-5z",
  recursion: "M0-6 6 0 0 6-6 0z",
  memo: "M-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
  table: "M-3.5-3.5h7v7h-7z",
};

/** Each method has its own shape and dashes, so that colour is not needed. */
export function Marker({ method }: { method: Method["method"] }): JSX.Element {
  return <path class="marker" d={MARKERS[method]} />;
}

interface Props {
  points: Point[];
  methods: Method[];
  /** What the plot says, in words. */
  label: string;
  /** The side of the lesson's grid, if it is square. */
  here: number | null;
}

/** Operations on a log scale. Places are percentages, so text keeps its size at any width. */
export function Plot({ points, methods, label, here }: Props): JSX.Element {
  const t = useText();
  const first = points[0] as Point;
  const last = points.at(-1) as Point;
  const decades = Math.ceil(Math.log10(last.recursion));
  const decadesApart = Math.ceil(decades / MOST_RULES);
  const rules = range(Math.ceil(decades / decadesApart) + 1).map((rule) => rule * decadesApart);
  const ticks = points.filter(({ side }) => last.side <= 10 || side % 5 === 0);
  const x = (side: number): number => (100 * (side - first.side)) / (last.side - first.side);
  const y = (exponent: number): number => 100 - (100 * exponent) / Math.max(...rules);

  const series = ({ method }: Method): JSX.Element => {
    const line = points.map((point) => `${x(point.side)},${y(Math.log10(point[method]))}`);
    return (
      <g key={method} class={`lesson-series ${method}`}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline class="line" points={line.join(" ")} />
        </svg>
        {ticks.map((point) => (
          <svg
            key={point.side}
            x={`${x(point.side)}%`}
            y={`${y(Math.log10(point[method]))}%`}
            aria-hidden="true"
          >
            <Marker method={method} />
          </svg>
        ))}
      </g>
    );
  };
  return (
    <div class="lesson-plot">
      <svg role="img" aria-label={label}>
        {rules.map((exponent) => (
          <g key={exponent} class="lesson-powers">
            <line x2="100%" y1={`${y(exponent)}%`} y2={`${y(exponent)}%`} />
            <text y={`${y(exponent)}%`} dx="-0.7em" dy="0.35em" text-anchor="end">
              {exponent <= 2 ? inDigits(10 ** exponent) : powerOfTen(exponent)}
            </text>
          </g>
        ))}
        {ticks.map(({ side }) => (
          <text key={side} x={`${x(side)}%`} y="100%" dy="1.4em" text-anchor="middle">
            {side}
          </text>
        ))}
        <text x="50%" y="100%" dy="2.8em" text-anchor="middle">
          {t("page.lesson.growth.side")}
        </text>
        {here !== null && here >= first.side && here <= last.side && (
          <g class="here">
            <line x1={`${x(here)}%`} x2={`${x(here)}%`} y2="100%" />
            <text x={`${x(here)}%`} dy="-0.5em" text-anchor={x(here) > 80 ? "end" : "middle"}>
              {t("page.lesson.growth.here")}
            </text>
          </g>
        )}
        {methods.map(series)}
      </svg>
    </div>
  );
}
