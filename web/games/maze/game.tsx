import type { JSX } from "preact";
import type { FieldsProps, Game } from "../../play/game";
import type { NewOptions } from "../../play/protocol";
import { Sprite } from "../../shared/board/drawings";
import { cellsHolding } from "../../shared/board/geometry";
import { optionsOf, useText } from "../../shared/engine/catalogue";
import { Select } from "../../shared/ui/fields";
import { STAR, WALKER } from "./board/drawings";
import { MODES } from "./board/view";
import { drawingShelf } from "./editor/draft";
import { Editor } from "./editor/Editor";
import { MazePlay } from "./MazePlay";
import type { MazePlayed } from "./protocol";
import { Preview, ReadFields } from "./reading";
import "./play.css";

const ALGORITHMS = {
  wilson: "page.algorithm.wilson",
  backtracker: "page.algorithm.backtracker",
  kruskal: "page.algorithm.kruskal",
} as const;
const LOOPS = [0, 10, 20, 30, 50];
const BY_LEVEL = -1;

const TINY_MAZE = JSON.stringify({
  walls: [
    ["1010", "0110", "1110"],
    ["1001", "0001", "0101"],
  ],
  start: [0, 0],
  exit: [2, 0],
});

function NewFields({ options, onChange }: FieldsProps<NewOptions>): JSX.Element {
  const t = useText();
  return (
    <div class="fields">
      <Select
        label={t("page.maze.algorithm")}
        value={options.algorithm ?? "wilson"}
        options={optionsOf(ALGORITHMS)}
        onChange={(algorithm) => onChange({ ...options, algorithm })}
      />
      <Select
        label={t("page.maze.loops")}
        value={options.loops ?? BY_LEVEL}
        options={[
          { value: BY_LEVEL, text: t("page.maze.loops_by_level") },
          ...LOOPS.map((value) => ({ value, text: t("page.percent", { value }) })),
        ]}
        onChange={(loops) =>
          onChange({ ...options, loops: loops === BY_LEVEL ? undefined : loops })
        }
      />
    </div>
  );
}

export const maze: Game<MazePlayed> = {
  name: "maze",
  sentences: {
    title: "game.maze",
    name: "page.name.maze",
    short: "page.short.maze",
    pitch: "page.pitch.maze",
    keys: "page.keys.maze",
    next: "page.next.maze",
    result: "game.result.maze",
  },
  first: { rows: 4, columns: 4, level: "easy", mode: "stars" },
  modes: MODES,
  aids: { chalk: "page.help.chalk" },
  tutorial: Object.keys(MODES).map((mode) => ({ text: TINY_MAZE, mode })),
  picture: (
    <>
      {cellsHolding(["..****", "*.****", "*...**", "******"], "*").map((at) => (
        <Sprite key={String(at)} drawing={STAR} at={at} />
      ))}
      <path class="passages" d="M50 50h100v200h200" />
      <path class="walls" d="M200 0v200M100 300h100M0 100h100" />
      <path class="walls struck" d="M400 200v100" />
      <Sprite drawing={WALKER} at={[3, 2]} />
    </>
  ),
  Play: MazePlay,
  // A library maze has the same walls in both modes.
  family: ({ view }) => (view.number ? `maze/${view.height}/${view.level}/${view.number}` : null),
  NewFields,
  ReadFields,
  Preview,
  screens: [
    { route: "editor", icon: "pencil", title: "page.editor", short: "page.editor", Show: Editor },
  ],
  shelves: [drawingShelf],
};
