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

/** A class's page is one list. The whole course has the exercises that were opened, then each game. */
export function chapters(): Chapter[] {
  const items = setItems();
  const opened = ownTasks().filter((task) => !items.some(({ id }) => id === task.id));
  const own = { title: translate("workshop.course.own"), items: opened };
  const games = [...new Set(items.map(({ game }) => game))].map((game) => ({
    title: translate(STAGES[game]?.name ?? "workshop.course.others"),
    items: items.filter((item) => item.game === game),
  }));
  const all = classPage
    ? [{ title: translate("workshop.course.set"), items }, own]
    : [own, ...games];
  return all.filter((chapter) => chapter.items.length > 0);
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
