import type { View } from "../../shared/board/view";
import { LEVEL_NAMES, translate as t } from "../../shared/engine/catalogue";
import { type Shelf, shelf } from "../../shared/storage/RecentDialog";
import { go } from "../../shared/ui/route";
import { timeText } from "./clock";
import { type Desk, deskOf, isUntouched, replay } from "./desk";

const CODE_ENDING = 6;

/** "8×8 · medium · no. 12" */
export function describe(view: Pick<View, "height" | "width" | "level"> & Partial<View>): string {
  const mode = view.game && view.mode && deskOf(view.game).game.modes?.[view.mode];
  const parts = [
    view.name,
    `${view.height}×${view.width}`,
    mode && t(mode).toLowerCase(),
    view.level && t(LEVEL_NAMES[view.level]),
    view.number && t("page.number", { number: view.number }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** A desk's games, for *Recent*. */
export function shelfOf({ game, keeper }: Desk): Shelf {
  return shelf(keeper, {
    describe(saved) {
      const played = replay(saved);
      const { view, moves } = played;
      const begun = isUntouched(played) ? "page.recent.untouched" : "page.recent.under_way";
      const time = timeText(played.elapsed_ms);
      const state = t(view.finished ? "page.recent.finished" : begun, { moves, time });
      return {
        title: `${t(game.sentences.name)} · ${describe(view)}`,
        // Without a number, only its code tells a puzzle from the others of its kind.
        detail: view.number ? state : `${state} · …${played.code.slice(-CODE_ENDING)}`,
      };
    },
    show: () => go(game.name),
  });
}
