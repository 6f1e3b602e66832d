import type { JSX } from "preact";
import { BineroPlay } from "../games/binero/BineroPlay";
import { CheesePlay } from "../games/cheese/CheesePlay";
import { MazePlay } from "../games/maze/MazePlay";
import type { View } from "../shared/engine/views";
import { useStore } from "../shared/ui/store";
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
