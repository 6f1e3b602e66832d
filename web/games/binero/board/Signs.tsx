import type { JSX } from "preact";
import { toXY } from "../../../shared/board/geometry";
import { classes } from "../../../shared/ui/Button";
import type { Sign } from "./view";

const EQUALS = "M-9-4.5H9M-9 4.5H9";
const CROSS = "M-7-7L7 7M-7 7L7-7";

interface Props {
  signs: Sign[];
  /** Those that a hint relies on, and those that are broken. */
  lit?: Sign[];
  broken?: Pick<Sign, "cells">[];
}

export function isAmong(sign: Sign, others: Pick<Sign, "cells">[] = []): boolean {
  return others.some(({ cells }) => String(cells) === String(sign.cells));
}

/** Each sign on the line between its cells, which are 100 units wide. */
export function Signs({ signs, lit, broken }: Props): JSX.Element[] {
  return signs.map((sign) => {
    const [[x, y] = [0, 0], [nextX, nextY] = [0, 0]] = sign.cells.map(toXY);
    return (
      <g
        key={String(sign.cells)}
        class={classes("sign", isAmong(sign, lit) && "lit", isAmong(sign, broken) && "broken")}
        transform={`translate(${(x + nextX + 1) * 50} ${(y + nextY + 1) * 50})`}
      >
        <circle r="17" />
        <path d={sign.same ? EQUALS : CROSS} />
      </g>
    );
  });
}
