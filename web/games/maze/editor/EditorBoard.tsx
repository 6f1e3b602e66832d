import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useKeys } from "../../../play/input/keys";
import { arrowOf } from "../../../shared/board/arrows";
import { BoardFrame } from "../../../shared/board/BoardFrame";
import { useCursor } from "../../../shared/board/cursor";
import { Sprite } from "../../../shared/board/drawings";
import { Grid } from "../../../shared/board/Grid";
import { type Direction, same, type XY } from "../../../shared/board/geometry";
import { towards } from "../../../shared/board/stepping";
import { useText } from "../../../shared/engine/catalogue";
import type { Reply } from "../../../shared/engine/protocol";
import { WALKER } from "../board/drawings";
import { edge, WallLines } from "../board/layers";
import { Landmarks, wallWords } from "../board/MazeBoard";
import { edit } from "./draft";
import { usePainting } from "./stroke";

export type Tool = "wall" | "start" | "exit";

/** The side of the cell that the pointer is nearest to. */
function nearestSide(event: MouseEvent): Direction {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return towards(
    event.clientX - box.left - box.width / 2,
    event.clientY - box.top - box.height / 2,
  );
}

export function EditorBoard({
  state,
  tool,
}: {
  state: Reply<"maze.edit">;
  tool: Tool;
}): JSX.Element {
  const t = useText();
  const { walls, start, exit, mode } = state.draft;
  const [rows, columns] = [walls.length, walls[0]?.length ?? 0];
  const cursor = useCursor(rows, columns);
  const painting = usePainting(rows, columns);
  const [pointed, setPointed] = useState("");
  const unreachable = new Set(state.unreachable.map(String));
  const toggle = (cell: XY, side: Direction): void =>
    edit((draft) => ({ draft, toggle: { cell, side } }));

  useKeys((event) => {
    const direction = arrowOf(event);
    if (direction && event.shiftKey) {
      toggle(cursor.now(), direction);
    } else if (direction) {
      cursor.step(direction);
    }
    return direction !== undefined;
  });

  const cell = (y: number, x: number): JSX.Element => {
    const at: XY = [x, y];
    const cut = unreachable.has(String(at));
    const words = [
      String(at),
      same(start, at) && t("page.cell.start"),
      mode === "exit" && same(exit, at) && t("page.cell.exit"),
      cut && t("page.cell.unreachable"),
      ...wallWords(walls[y]?.[x]),
    ];
    const press = (event: MouseEvent): void => {
      cursor.place(at);
      if (tool !== "wall") {
        edit((draft) => ({ draft: { ...draft, [tool]: at } }));
      } else if (event.detail > 0 && !painting.dragged()) {
        // A key's click has no pointer, and so no nearest side.
        toggle(at, nearestSide(event));
      }
    };
    return (
      <td key={x} class={cut ? "unreachable" : undefined}>
        <button
          type="button"
          class="cell"
          aria-label={words.filter(Boolean).join(", ")}
          tabIndex={same(cursor.at, at) ? 0 : -1}
          onFocus={() => cursor.place(at)}
          onClick={press}
          onPointerMove={(event) => setPointed(tool === "wall" ? edge(at, nearestSide(event)) : "")}
          onPointerLeave={() => setPointed("")}
        />
      </td>
    );
  };
  return (
    <div class="drag" {...(tool === "wall" && painting.handlers)}>
      <BoardFrame rows={rows} columns={columns}>
        <Grid
          interactive
          label={t("page.editor")}
          rows={rows}
          columns={columns}
          rowHead={String}
          columnHead={String}
          cell={cell}
          overlay={
            <>
              <Landmarks start={start} exits={mode === "exit" ? [exit] : []} />
              <Sprite drawing={WALKER} at={start} />
              <WallLines walls={walls} />
              <path class="pointed" d={pointed} />
            </>
          }
        />
      </BoardFrame>
    </div>
  );
}
