import type { JSX } from "preact";
import { RecentDialog } from "../../shared/storage/RecentDialog";
import { shelfOf } from "../desk/describe";
import { desks } from "../desk/desk";
import { pastedShelf } from "../sharing/OpenDialog";
import { printShelf } from "../sharing/PrintDialog";

export function Recent(): JSX.Element {
  const ofGames = desks.flatMap((desk) => [shelfOf(desk), ...(desk.game.shelves ?? [])]);
  return <RecentDialog shelves={[...ofGames, pastedShelf, printShelf]} />;
}
