import { translate as t } from "../shared/engine/catalogue";
import type { GameName, View } from "../shared/engine/views";
import { timeText } from "./clock";
import type { Result } from "./results";

/** "8×8 · medium · no. 12" */
export function describe(view: View): string {
  const parts = [
    `${view.height}×${view.width}`,
    view.game === "maze" && t(`page.mode.${view.mode}`).toLowerCase(),
    view.level && t(`level.${view.level}`),
    view.number && t("page.number", { number: view.number }),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function describeResult(game: GameName, { faults, elapsed_ms }: Result): string {
  return t(`page.result.${game}`, { faults, time: timeText(elapsed_ms) });
}
