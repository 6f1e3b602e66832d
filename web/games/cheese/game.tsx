import type { Game } from "../../play/game";
import { Sprite } from "../../shared/board/drawings";
import { cellsHolding, trail, type XY } from "../../shared/board/geometry";
import { BURROW, CHEESE, REMY } from "./board/drawings";
import { CheesePlay } from "./CheesePlay";
import { draftShelf } from "./lesson/grids/TableEditor";
import { Lesson } from "./lesson/Lesson";
import { lessonShelf } from "./lesson/progress";
import type { CheesePlayed } from "./protocol";
import { RuleFields } from "./RuleFields";

const WALKED: XY[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [2, 1],
];

export const cheese: Game<CheesePlayed> = {
  name: "cheese",
  sentences: {
    title: "game.cheese",
    name: "page.name.cheese",
    short: "page.short.cheese",
    pitch: "page.pitch.cheese",
    keys: "page.keys.cheese",
    next: "page.next.cheese",
    result: "game.result.cheese",
  },
  first: { rows: 6, columns: 6, level: "easy" },
  tutorial: [{ text: ".F..\n....\nF...\nFFF." }],
  picture: (
    <>
      <Sprite drawing={BURROW} at={[5, 3]} />
      {cellsHolding(["...F.F", "F...F.", "...FF.", ".FF..."], "F").map((at) => (
        <Sprite key={String(at)} drawing={CHEESE} at={at} />
      ))}
      <path class="path-played" d={trail(WALKED)} />
      <Sprite drawing={REMY} at={[2, 1]} />
    </>
  ),
  Play: CheesePlay,
  isSolved: ({ view }) => view.review?.perfect === true,
  ReadFields: RuleFields,
  screens: [
    {
      route: "lesson",
      icon: "book",
      title: "page.lesson",
      short: "page.cheese.lesson",
      Show: Lesson,
    },
  ],
  shelves: [lessonShelf, draftShelf],
};
