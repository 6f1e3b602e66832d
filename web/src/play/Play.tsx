import type { JSX } from "preact";
import { BineroPlay } from "../binero/BineroPlay";
import { CheesePlay } from "../cheese/CheesePlay";
import type { View } from "../engine/views";
import { MazePlay } from "../maze/MazePlay";
import { useStore } from "../ui/store";
import type { PlayProps } from "./Layout";

/** The board and the tools of whichever game the session plays. */
export function Play(props: Omit<PlayProps<View>, "played" | "view">): JSX.Element {
  const played = useStore(props.session.played);
  const { view } = played;
  switch (view.game) {
    case "binero":
      return <BineroPlay {...props} played={played} view={view} />;
    case "maze":
      return <MazePlay {...props} played={played} view={view} />;
    case "cheese":
      return <CheesePlay {...props} played={played} view={view} />;
  }
}
