import type { SentenceKey } from "../engine/sentences";
import { Store } from "./store";

/** A message above the page: a sentence of the catalogue, or a text that the engine wrote. */
export interface Notice {
  key?: SentenceKey;
  text?: string;
  action?: { key: SentenceKey; run(): void };
  /**
   * A `loss` of data waits to be closed. A `problem` goes at the next move or on the next screen,
   * and `news` also goes by itself.
   */
  kind: "loss" | "problem" | "news";
}

const SHOWN_AT_MOST = 3;

export const notices = new Store<Notice[]>([]);

/** Shows a notice, unless it is empty. The same words are never shown twice. */
export function notify(notice: Notice): void {
  if (notice.key || notice.text) {
    const others = notices.value.filter(
      ({ key, text }) => key !== notice.key || text !== notice.text,
    );
    notices.set([...others, notice].slice(-SHOWN_AT_MOST));
  }
}

export function dismiss(unwanted: (notice: Notice) => boolean): void {
  if (notices.value.some(unwanted)) {
    notices.set(notices.value.filter((notice) => !unwanted(notice)));
  }
}

/** Dismisses all that the player has moved on from. */
export function dismissPassing(): void {
  dismiss(({ kind }) => kind !== "loss");
}
