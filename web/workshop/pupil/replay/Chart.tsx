import type { JSX } from "preact";
import { useText } from "../../../shared/engine/catalogue";
import { settings } from "../../../shared/storage/settings";
import { Button } from "../../../shared/ui/Button";

/** One measure of a call: the lines that the pupil's code ran on each side, and the model answer's. */
export interface Curve {
  /** From 1. */
  rank: number;
  call: string;
  /** The code that it is about. */
  stamp: string;
  own: number[];
  model: number[];
}

const COLOURS = ["var(--pen)", "var(--red)", "var(--amber)", "var(--ink)"];
export const MOST_CURVES = COLOURS.length;

const PLOT = { left: 62, right: 402, top: 12, bottom: 172 };

interface Props {
  sides: number[];
  curves: Curve[];
  /** The code in the editor. */
  stamp: string;
  isLogarithmic: boolean;
  onRemove(curve: Curve): void;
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

/** The counts as curves, and as a table under them. The model's is that of the last call. */
export function Chart({ sides, curves, stamp, isLogarithmic, onRemove }: Props): JSX.Element {
  const t = useText();
  const digits = (count?: number): string => count?.toLocaleString(settings.value.language) ?? "–";
  const own = [...curves]
    .sort((a, b) => a.rank - b.rank)
    .map((curve, index) => ({
      curve,
      name: t("workshop.replay.chart.own", { rank: curve.rank }),
      counts: curve.own,
      color: COLOURS[index],
    }));
  const last = curves.filter(({ model }) => model.length > 0).slice(-1);
  const model = last.map((curve) => ({
    curve,
    name: t("workshop.replay.chart.model"),
    counts: curve.model,
    color: "var(--green)",
  }));
  const series = [
    ...own.map((each) => ({ ...each, kind: "own" })),
    ...model.map((each) => ({ ...each, kind: "model" })),
  ];
  const rules = rulesUpTo(Math.max(10, ...series.flatMap(({ counts }) => counts)), isLogarithmic);
  const scaled = (count: number): number =>
    isLogarithmic ? Math.log10(Math.max(1, count)) : count;
  const y = (count = 0): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * scaled(count)) / scaled(Math.max(...rules));
  const x = (side = 0): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * side) / Math.max(...sides);
  return (
    <div class="chart">
      <ul>
        {series.map(({ curve, name, kind, color }) => (
          <li key={name} class={kind} style={{ color }}>
            <b>{name}</b> <code title={curve.call}>{curve.call.split("; ").at(-1)}</code>
            {kind === "own" && curve.stamp !== stamp && (
              <small>{t("workshop.replay.chart.earlier")}</small>
            )}
            {kind === "own" && (
              <Button
                kind="quiet"
                icon="close"
                label={t("workshop.replay.chart.remove", { rank: curve.rank })}
                onClick={() => onRemove(curve)}
              />
            )}
          </li>
        ))}
      </ul>
      <svg viewBox="0 0 420 195" role="img" aria-label={t("workshop.replay.chart")}>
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
        {series.map(({ curve, name, kind, color, counts }) => (
          <g key={name} class={kind} style={{ color }}>
            <polyline
              points={counts.map((count, rank) => `${x(sides[rank])},${y(count)}`).join(" ")}
            />
            {counts.map((count, rank) => (
              <circle key={rank} cx={x(sides[rank])} cy={y(count)} r="3" />
            ))}
            {kind === "own" && (
              <text x={x(sides[counts.length - 1]) + 8} y={y(counts.at(-1)) + 2}>
                {curve.rank}
              </text>
            )}
          </g>
        ))}
      </svg>
      <table>
        <tbody>
          {[
            { name: t("workshop.replay.chart.side"), kind: "", color: "", counts: sides },
            ...series,
          ].map(({ name, kind, color, counts }) => (
            <tr key={name} class={kind} style={{ color }}>
              <th scope="row">{name}</th>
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
