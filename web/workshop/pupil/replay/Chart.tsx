import type { JSX } from "preact";
import { useText } from "../../../shared/engine/catalogue";
import { settings } from "../../../shared/storage/settings";

const ROW_NAMES = {
  side: "workshop.replay.chart.side",
  own: "workshop.replay.chart.own",
  model: "workshop.replay.chart.model",
} as const;

const PLOT = { left: 62, right: 585, top: 12, bottom: 262 };

interface Props {
  sides: number[];
  own: number[];
  model: number[];
  isLogarithmic: boolean;
}

/** Round values from the bottom of the scale up to `most`, or just past it. */
function rulesUpTo(most: number, isLogarithmic: boolean): number[] {
  if (isLogarithmic) {
    return Array.from({ length: Math.ceil(Math.log10(most)) + 1 }, (_, power) => 10 ** power);
  }
  const unit = 10 ** Math.floor(Math.log10(most / 5));
  const apart = [1, 2, 5, 10].map((factor) => factor * unit).find((gap) => most / gap <= 5) ?? unit;
  return Array.from({ length: Math.ceil(most / apart) + 1 }, (_, rank) => rank * apart);
}

/** The counts as two curves, and as a table under them. */
export function Chart({ sides, own, model, isLogarithmic }: Props): JSX.Element {
  const t = useText();
  const digits = (count?: number): string => count?.toLocaleString(settings.value.language) ?? "–";
  const rules = rulesUpTo(Math.max(10, ...own, ...model), isLogarithmic);
  const scaled = (count: number): number =>
    isLogarithmic ? Math.log10(Math.max(1, count)) : count;
  const y = (count: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * scaled(count)) / scaled(Math.max(...rules));
  const x = (side = 0): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * side) / Math.max(...sides);
  const series = (
    [
      ["model", model],
      ["own", own],
    ] as const
  ).filter(([, counts]) => counts.length > 0);
  return (
    <div class="chart">
      <svg viewBox="0 0 600 285" role="img" aria-label={t("workshop.replay.chart")}>
        {rules.map((count) => (
          <g key={count}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(count)} y2={y(count)} />
            <text x={PLOT.left - 6} y={y(count) + 4} text-anchor="end">
              {digits(count)}
            </text>
          </g>
        ))}
        {sides.map((side) => (
          <text key={side} x={x(side)} y={PLOT.bottom + 17} text-anchor="middle">
            {side}
          </text>
        ))}
        {series.map(([name, counts]) => (
          <g key={name} class={name}>
            <polyline
              points={counts.map((count, rank) => `${x(sides[rank])},${y(count)}`).join(" ")}
            />
            {counts.map((count, rank) => (
              <circle key={rank} cx={x(sides[rank])} cy={y(count)} r="4" />
            ))}
          </g>
        ))}
      </svg>
      <table>
        <tbody>
          {[["side", sides] as const, ...series.reverse()].map(([name, counts]) => (
            <tr key={name} class={name}>
              <th scope="row">{t(ROW_NAMES[name])}</th>
              {sides.map((side, rank) => (
                <td key={side}>{digits(counts[rank])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
