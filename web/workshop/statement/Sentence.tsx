import type { JSX } from "preact";

/** French keeps its punctuation on the line of the word before. */
export function unbroken(text: string): string {
  return text.replace(/ ([:;?!»])/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
}

/** One of the engine's sentences. They quote pupils' values, so only `code` is marked up. */
export function Sentence({ text }: { text: string }): JSX.Element {
  const part = (piece: string, index: number) =>
    index % 2 ? <code key={index}>{piece}</code> : unbroken(piece);
  return <>{text.split(/`([^`]+)`/).map(part)}</>;
}
