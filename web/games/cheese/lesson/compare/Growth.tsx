import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useText } from "../../../../shared/engine/catalogue";
import { Choice } from "../../../../shared/ui/fields";
import type { Method } from "../../protocol";
import { rounded } from "../numbers";
import { Marker, Plot, type Point } from "./Plot";

/** On the shortest range the three quick methods can be told apart. */
const SHORT_RANGES = [10, 20];

interface Props {
  growth: Point[];
  methods: Method[];
  largestCount: number;
  rows: number;
  columns: number;
}

/** Operations against size: a plot, and the same figures as a table. */
export function Growth({ growth, methods, largestCount, rows, columns }: Props): JSX.Element {
  const t = useText();
  const ranges = [...SHORT_RANGES, Math.max(...growth.map(({ side }) => side))];
  const [largest, setLargest] = useState(
    ranges.find((side) => side >= rows) ?? Math.max(...ranges),
  );
  const points = growth.filter(({ side }) => side <= largest);
  const last = points.at(-1) as Point;
  const summary = t("page.lesson.growth.summary", {
    side: last.side,
    ...Object.fromEntries(
      methods.map(({ method }) => [method, rounded(last[method], largestCount)]),
    ),
  });
  return (
    <section class="card lesson-growth">
      <h2>{t("page.lesson.growth")}</h2>
      <p>{t("page.lesson.growth.detail")}</p>
      <ul class="legend">
        {methods.map(({ method, name }) => (
          <li key={method}>
            <svg class={`lesson-series ${method}`} viewBox="-19 -7 38 14" aria-hidden="true">
              <path class="line" d="M-19 0h38" />
              <Marker method={method} />
            </svg>
            {name}
          </li>
        ))}
      </ul>
      <Plot
        points={points}
        methods={methods}
        label={summary}
        here={rows === columns ? rows : null}
      />
      <Choice
        label={t("page.lesson.growth.range")}
        value={largest}
        options={ranges.map((side) => ({ value: side, text: `${side} × ${side}` }))}
        onChange={setLargest}
      />
      <details>
        <summary>{t("page.lesson.growth.figures")}</summary>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls */}
        <div class="lesson-figures" tabIndex={0}>
          <table aria-label={t("page.lesson.growth")}>
            <thead>
              <tr>
                <th scope="col">n</th>
                {methods.map(({ name }) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {points.map((point) => (
                <tr key={point.side}>
                  <th scope="row">{point.side}</th>
                  {methods.map(({ method }) => (
                    <td key={method}>{rounded(point[method], largestCount)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </details>
    </section>
  );
}
