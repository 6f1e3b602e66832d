import type { JSX } from "preact";
import { useText } from "../engine/catalogue";
import { Button } from "../ui/Button";

interface Props {
  /** The cheese grid to teach on; undefined when the lesson is opened from the start screen. */
  code: string | undefined;
  /** Leaves the lesson to play this grid. */
  onPlay(code: string): void;
}

export function Lesson({ code, onPlay }: Props): JSX.Element {
  const t = useText();
  return <div>{code && <Button onClick={() => onPlay(code)}>{t("page.play")}</Button>}</div>;
}
