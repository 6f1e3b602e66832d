// The mazes drawn in the editor.

import type { Direction, XY } from "../../../shared/board/geometry";
import { translate as t } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import type { Request } from "../../../shared/engine/protocol";
import { Keeper } from "../../../shared/storage/kept";
import type { Fields } from "../../../shared/storage/local";
import { offerBack, shelf } from "../../../shared/storage/RecentDialog";
import { go } from "../../../shared/ui/route";
import { SIDES } from "../board/layers";
import type { MazeDraft } from "../protocol";

export const BLANK = { rows: 6, columns: 6 };
const UNDOS_KEPT = 200;

/** The engine judges the rest when the maze is opened. */
function isDraft(fields: Fields): fields is Fields & MazeDraft {
  return Array.isArray(fields.walls);
}

export const drawings = new Keeper<MazeDraft>(
  "maze.drawing",
  (fields) => (isDraft(fields) ? fields : null),
  {
    editor: ({ draft }) => [draft],
  },
);

export const drawingShelf = shelf(drawings, {
  describe(kept) {
    const { walls } = ask("maze.edit", { draft: kept }).draft;
    const [rows, columns] = [walls.length, walls[0]?.length ?? 0];
    // Each inner wall is a side of two cells.
    const count = walls.flat().join("").replaceAll("0", "").length / 2 - rows - columns;
    return {
      title: `${t("page.editor")} · ${rows}×${columns}`,
      detail: t("page.editor.walls", { count }),
    };
  },
  show: () => go("editor"),
});

/** The earlier and the undone states of the maze that is held. */
export const steps = { undo: [] as MazeDraft[], redo: [] as MazeDraft[] };

drawings.held.subscribe((held) => {
  if (held?.cause !== "change") {
    steps.undo = [];
    steps.redo = [];
  }
});

function present(): MazeDraft {
  return drawings.held.value?.data ?? ask("maze.edit", BLANK).draft;
}

/** Changes the maze. With `joined`, one undo takes back this change and the one before. */
export function edit(change: (draft: MazeDraft) => Request<"maze.edit">, joined = false): void {
  const before = present();
  const { draft } = ask("maze.edit", change(before));
  if (!joined) {
    steps.undo = [...steps.undo, before].slice(-UNDOS_KEPT);
  }
  steps.redo = [];
  drawings.change(draft);
}

export function travel(way: "undo" | "redo"): void {
  const draft = steps[way].pop();
  if (draft) {
    steps[way === "undo" ? "redo" : "undo"].push(present());
    drawings.change(draft);
  }
}

/** Starts another drawing, and offers the former one back. */
export function beginDrawing(from: Request<"maze.edit">): void {
  const { draft } = ask("maze.edit", from);
  const before = drawings.held.value?.data;
  drawings.begin(draft);
  if (before && JSON.stringify(before) !== JSON.stringify(draft)) {
    offerBack(drawings, before);
  }
}

/** Starts a stroke along sides of cells, which is one undo. It builds, unless it starts on a wall. */
export function beginStroke(): (cell: XY, side: Direction) => void {
  let erasing: boolean | undefined;
  let joined = false;
  return (cell, side) => {
    const walled = present().walls[cell[1]]?.[cell[0]]?.[SIDES.indexOf(side)] === "1";
    erasing ??= walled;
    if (walled === erasing) {
      edit((draft) => ({ draft, toggle: { cell, side } }), joined);
      joined = true;
    }
  };
}
