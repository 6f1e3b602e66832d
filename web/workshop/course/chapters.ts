// The exercises as they are listed, for pupils and for the teacher.

import { STAGES } from "../../games/workshop";
import { translate } from "../../shared/engine/catalogue";
import type { SentenceKey } from "../../shared/engine/sentences";
import type { Summary } from "../engine/protocol";
import { classPage } from "./contents";
import { type Item, isWholeId, ownTasks, setItems } from "./exercises";

const KINDS: Record<Summary["kind"], SentenceKey> = {
  write: "workshop.kind.write",
  complete: "workshop.kind.complete",
  mend: "workshop.kind.mend",
  test: "workshop.kind.test",
  bot: "workshop.kind.bot",
  project: "workshop.kind.project",
};

export interface Chapter {
  title: string;
  items: Item[];
}

/** The exercises that were opened from a file. There may be none. */
export function ownChapter(): Chapter {
  const items = ownTasks().filter((task) => !setItems().some(({ id }) => id === task.id));
  return { title: translate("workshop.course.own"), items };
}

/** A class's page is one list. The whole course has one for each game. */
export function setChapters(): Chapter[] {
  const items = setItems();
  if (classPage) {
    return [{ title: translate("workshop.course.set"), items }];
  }
  return [...new Set(items.map(({ game }) => game))].map((game) => ({
    title: translate(STAGES[game]?.name ?? "workshop.course.others"),
    items: items.filter((item) => item.game === game),
  }));
}

export function chapters(): Chapter[] {
  return [ownChapter(), ...setChapters()].filter(({ items }) => items.length > 0);
}

/** The few words under an exercise's title. */
export function detailsOf({ id, kind, level, minutes }: Item): string[] {
  return [
    isWholeId(id) ? translate("workshop.course.whole") : "",
    translate(KINDS[kind]),
    level,
    minutes > 0 ? translate("workshop.minutes", { minutes }) : "",
  ].filter(Boolean);
}
