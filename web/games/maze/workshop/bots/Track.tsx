import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { BoardFrame } from "../../../../shared/board/BoardFrame";
import { Figure, Sprite } from "../../../../shared/board/drawings";
import { Grid } from "../../../../shared/board/Grid";
import { same, type XY } from "../../../../shared/board/geometry";
import { translate as t } from "../../../../shared/engine/catalogue";
import { classes } from "../../../../shared/ui/Button";
import { STAR, WALKER } from "../../board/drawings";
import { edge, Run, WallLines, wayOf } from "../../board/layers";
import { Landmarks } from "../../board/MazeBoard";
import type { MazeStep } from "../../board/view";
import type { Maze } from "./protocol";
import "./bots.css";

interface Props {
  maze: Maze;
  /** Those made so far. */
  steps: MazeStep[];
  /** Also draws the walls that the bot has not met. */
  hasWalls: boolean;
  /** What the bot wrote, by `String([x, y])`. */
  notes?: Map<string, string>;
}

/** A maze as a bot knows it: the passages that it took, and the walls that it hit. */
export function Track({ maze, steps, hasWalls, notes }: Props): JSX.Element {
  const [rows, columns] = [maze.walls.length, maze.walls[0]?.length ?? 0];
  const last = steps.at(-1);
  const way = useMemo(() => last && wayOf([last]), [last]);
  const position = last?.to ?? maze.start;
  const visited = new Set([maze.start, ...steps.map(({ to }) => to)].map(String));
  const met = steps.filter(({ hit }) => hit).map(({ from, direction }) => edge(from, direction));
  const cell = (y: number, x: number): JSX.Element => {
    const note = notes?.get(String([x, y])) ?? "";
    return (
      <td
        key={x}
        class={classes(visited.has(String([x, y])) && "visited", note.length > 3 && "wordy")}
        title={note || undefined}
        aria-current={same(position, [x, y]) ? "location" : undefined}
      >
        {note && <span>{note}</span>}
      </td>
    );
  };
  const star = (at: XY): JSX.Element => (
    <Sprite
      key={String(at)}
      drawing={STAR}
      at={at}
      class={notes?.get(String(at)) ? "cornered" : undefined}
    />
  );
  return (
    <BoardFrame rows={rows} columns={columns} smallest={0}>
      <Grid
        class="track"
        label={t("page.name.maze")}
        {...{ rows, columns, cell }}
        rowHead={String}
        columnHead={String}
        overlay={
          <>
            {maze.stars.filter((at) => !visited.has(String(at))).map(star)}
            <Landmarks start={maze.start} exits={maze.exits} />
            <g class={last && "unmet"}>{hasWalls && <WallLines walls={maze.walls} />}</g>
            <path class="walls" d={[...new Set(met)].join("")} />
            <Run steps={steps} />
            <Figure drawing={WALKER} at={position} way={way} />
          </>
        }
      />
    </BoardFrame>
  );
}
