import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { BoardFrame } from "../../../shared/board/BoardFrame";
import { Figure, HintArrow, Sprite } from "../../../shared/board/drawings";
import { Grid } from "../../../shared/board/Grid";
import { type Direction, same, toXY, trail, type XY } from "../../../shared/board/geometry";
import { useText } from "../../../shared/engine/catalogue";
import { classes } from "../../../shared/ui/Button";
import { BURROW, CHEESE, REMY } from "./drawings";
import type { CheeseView } from "./view";

/** A weight, as large as its digits allow. Where Rémy stands or has passed, it moves to a corner. */
function Weight({
  at: [x, y],
  value,
  aside,
}: {
  at: XY;
  value: number;
  aside: boolean;
}): JSX.Element {
  const size = Math.min(aside ? 22 : 40, 130 / String(value).length);
  return (
    <text
      class={aside ? "weight aside" : "weight"}
      x={x * 100 + (aside ? 6 : 50)}
      y={y * 100 + (aside ? 86 : 50)}
      font-size={size}
    >
      {value}
    </text>
  );
}

export function CheeseBoard({ view, hint }: { view: CheeseView; hint?: Direction }): JSX.Element {
  const t = useText();
  const { review, weighted } = view;
  const path = view.path.map(toXY);
  const at = toXY(view.position);
  const before = useRef(at);
  const way = useMemo(() => {
    const points = [before.current, at];
    before.current = at;
    return points;
  }, [String(at)]);
  const eaten = new Map(path.map((cell, step) => [String(cell), view.eaten[step] ?? 0]));
  const best = new Set(review?.best_path.map((cell) => String(toXY(cell))));
  const end: XY = [view.width - 1, view.height - 1];

  const cell = (y: number, x: number): JSX.Element => {
    const key = String([x, y]);
    const value = view.grid[y]?.[x] ?? 0;
    const here = key === String(at);
    const words = [
      here && "Rémy",
      weighted ? String(eaten.get(key) ?? value) : value !== 0 && t("page.cell.cheese"),
      key === String(end) && t("page.cell.finish"),
      eaten.has(key) && !here && t("page.path.played"),
      best.has(key) && t("page.path.best"),
    ];
    return (
      <td
        key={x}
        class={key === String(end) ? "finish" : undefined}
        aria-current={here ? "location" : undefined}
      >
        <span class="unseen">{words.filter(Boolean).join(", ") || t("page.cell.empty")}</span>
      </td>
    );
  };
  const contents = view.grid.flatMap((row, y) =>
    row.map((value, x) => {
      const key = String([x, y]);
      const meal = eaten.get(key);
      if (weighted) {
        return (
          <Weight
            key={key}
            at={[x, y]}
            value={meal ?? value}
            aside={meal !== undefined || best.has(key)}
          />
        );
      }
      // On the last cell it stands beside the hole, which it would hide.
      const kind = classes(Boolean(meal) && "eaten", same(end, [x, y]) && "by-the-hole");
      return meal || value ? <Sprite key={key} drawing={CHEESE} at={[x, y]} class={kind} /> : null;
    }),
  );

  return (
    <BoardFrame rows={view.height} columns={view.width} smallest={weighted ? 16 : 8}>
      <Grid
        class={classes("hunt", weighted && "weighted")}
        label={t("page.name.cheese")}
        rows={view.height}
        columns={view.width}
        rowHead={(row) => row + 1}
        columnHead={(column) => column + 1}
        cell={cell}
        overlay={
          <>
            {!weighted && !view.finished && <Sprite drawing={BURROW} at={end} />}
            {contents}
            <path class="path-played" d={trail(path, review ? -9 : 0)} />
            {review && !review.perfect && (
              <path class="path-best reveal" d={trail(review.best_path.map(toXY), 12)} />
            )}
            {review?.mistakes.map(({ step, from, to, cost }) => (
              <g
                key={step}
                class="hit reveal"
                transform={`translate(${(from[1] + to[1]) * 50 - 59} ${(from[0] + to[0]) * 50 - 41})`}
              >
                <circle r="19" />
                <text>{cost < 10 ? `−${cost}` : "!"}</text>
              </g>
            ))}
            {hint && <HintArrow from={at} direction={hint} />}
            <Figure drawing={REMY} at={at} way={way} />
          </>
        }
      />
    </BoardFrame>
  );
}
