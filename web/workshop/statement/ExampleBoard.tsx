import type { JSX } from "preact";
import { Grid } from "../../shared/board/Grid";
import { same, trail, type XY } from "../../shared/board/geometry";
import { translate as t } from "../../shared/engine/catalogue";
import type { Example } from "./example";
import "./boards.css";

/** A line, with an arrow's head on the way into each cell. */
function Path({ cells }: { cells: XY[] }): JSX.Element {
  const heads = cells.slice(1).map(([x, y], step) => {
    const [fromX, fromY] = cells[step] ?? [x, y];
    const turn = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
    const place = `translate(${(x + fromX) * 50 + 50} ${(y + fromY) * 50 + 50}) rotate(${turn})`;
    return <path key={step} class="example-head" transform={place} d="M-6-12 7 0-6 12" />;
  });
  return (
    <>
      <path class="example-path" d={trail(cells)} />
      {heads}
    </>
  );
}

/** An example on its board. Its style sheet alone gives its size, so that it needs no script. */
export function ExampleBoard({ example, label }: { example: Example; label: string }): JSX.Element {
  const { sketch, convention, path, marked, numbers } = example;
  const { rows, columns, isList } = sketch;
  const cell = (y: number, x: number): JSX.Element => {
    const { content, words = [], class: kind } = sketch.look([x, y]);
    const number = numbers[y]?.[x];
    const step = path.findIndex((at) => same(at, [x, y]));
    const said = [
      ...words,
      marked.some((at) => same(at, [x, y])) && t("workshop.board.marked"),
      step >= 0 && t("workshop.board.step", { rank: step + 1 }),
    ];
    const longest = Math.max(
      number?.length ?? 0,
      typeof content === "number" ? `${content}`.length : 1,
    );
    return (
      <td key={x} class={kind} style={{ "--signs": longest }}>
        {number && <b>{number}</b>}
        {content !== undefined && <i>{content}</i>}
        <span class="unseen">{said.filter(Boolean).join(", ")}</span>
      </td>
    );
  };
  const [across, down] =
    convention.axes === "x, y" ? ["x", "y"] : [t("workshop.board.column"), t("workshop.board.row")];
  return (
    <div class="example-board" style={{ "--across": columns }}>
      <small class="example-across">{isList ? t("workshop.board.index") : across} →</small>
      {!isList && <small class="example-down">{down} →</small>}
      <Grid
        class={sketch.class}
        label={label}
        rows={rows}
        columns={columns}
        rowHead={(row) => (isList ? <span class="unseen">{label}</span> : row + convention.origin)}
        columnHead={(column) => column + convention.origin}
        cell={cell}
        overlay={
          <>
            <Path cells={path} />
            {sketch.overlay}
            {marked.map(([x, y]) => (
              <circle
                key={`${x} ${y}`}
                class="example-mark"
                cx={x * 100 + 50}
                cy={y * 100 + 50}
                r="39"
              />
            ))}
          </>
        }
      />
    </div>
  );
}
