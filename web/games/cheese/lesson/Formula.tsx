import type { JSX } from "preact";

/** A chain of equalities, which wraps before its equals signs. */
export function Formula({ text }: { text: string }): JSX.Element {
  const [name, ...sides] = text.split(" = ");
  return (
    <p class="lesson-formula">
      <span>{name}</span>
      {sides.map((side, index) => (
        <span key={index}> = {side}</span>
      ))}
    </p>
  );
}
