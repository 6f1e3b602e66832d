import type { JSX } from "preact";
import { useText } from "../../../../shared/engine/catalogue";
import { classes } from "../../../../shared/ui/Button";
import { rounded } from "../numbers";
import { NumberGrid } from "../table/NumberGrid";

const LARGEST_IN_FULL = 99_999;

interface Props {
  counts: number[][];
  largestCount: number;
  fromZero: boolean | undefined;
}

/** How often plain recursion computes each cell, as a number and as a shade on a log scale. */
export function RecursionMap({ counts, largestCount, fromZero }: Props): JSX.Element {
  const t = useText();
  const most = Math.max(...counts.flat());
  const labels = counts.map((row) =>
    row.map((count) => rounded(count, largestCount, LARGEST_IN_FULL)),
  );
  const cell = (row: number, column: number): JSX.Element => {
    const heat = Math.log(counts[row]?.[column] ?? 1) / Math.log(Math.max(2, most));
    return (
      <td key={column} style={{ "--heat": heat.toFixed(2) }}>
        {labels[row]?.[column]}
      </td>
    );
  };
  return (
    <section class="card">
      <h2>{t("page.lesson.map")}</h2>
      <p>{t("page.lesson.map.detail", { most: rounded(most, largestCount) })}</p>
      <div class="lesson-map-frame">
        <NumberGrid
          label={t("page.lesson.map")}
          class={classes("lesson-map", most > LARGEST_IN_FULL && "lesson-powers")}
          rows={counts.length}
          columns={counts[0]?.length ?? 0}
          fromZero={fromZero}
          characters={Math.max(2, ...labels.flat().map((label) => label.length))}
          cell={cell}
        />
      </div>
    </section>
  );
}
