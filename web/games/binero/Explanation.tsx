import type { JSX } from "preact";
import type { Marks } from "./board/BineroBoard";
import type { BineroHint } from "./board/view";

/** What a hint points out. Once a trial is `explained`, its digits replace most of its frames. */
export function marksOf(hint: BineroHint, explained: boolean): Marks {
  const own = { [hint.technique === "mistake" ? "mistake" : "target"]: [[hint.row, hint.column]] };
  const deadEnd = hint.chain.at(-1);
  if (!deadEnd) {
    return { ...own, reason: hint.cells, lit: hint.signs };
  }
  const lit = hint.chain.flatMap(({ signs }) => signs);
  return explained
    ? { ...own, reason: deadEnd.cells, supposed: hint.chain.slice(0, -1), lit }
    : own;
}

/** A hint's whole reasoning. The lines of a trial are numbered like its digits on the board. */
export function Explanation({ hint }: { hint: BineroHint }): JSX.Element {
  if (hint.chain.length === 0) {
    return <p>{hint.text}</p>;
  }
  return (
    <ol class="chain">
      {hint.chain.map(({ text }) => (
        <li key={text}>{text}</li>
      ))}
    </ol>
  );
}
