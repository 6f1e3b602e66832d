// The route that a function returned, against the shortest.

import type { JSX } from "preact";
import { trail, type XY } from "../../../shared/board/geometry";
import { translate as t } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import type { Reply } from "../../../shared/engine/protocol";
import type { Recording } from "../../../shared/replay/recording";
import type { Maze } from "./Picture";

/** What the engine makes of a result between the maze's ends; null if it lacks one. */
export function judged({ walls, start, exit }: Maze, result?: unknown): Reply<"maze.route"> | null {
  const [call, got] = [JSON.stringify([walls, start, exit]), JSON.stringify(result ?? null)];
  return start && exit ? ask("maze.route", { call, got }) : null;
}

export function Routes({ got, best }: { got: XY[]; best: XY[] }): JSX.Element {
  return (
    <>
      <path class="path-played" d={trail(got, -9)} />
      <path class="path-best" d={trail(best, 12)} />
    </>
  );
}

/** What to draw and to say at the end of a recording; null if its result is no route. */
export function endingOf(
  maze: Maze,
  { result }: Recording,
): { overlay: JSX.Element; words: string[] } | null {
  const route = judged(maze, result?.data);
  if (!route || !(route.path || result?.source === "None")) {
    return null;
  }
  const { path, best, fault } = route;
  const shortest =
    best.length > 0
      ? t("workshop.replay.maze.shortest", { count: best.length - 1 })
      : t("workshop.replay.maze.no_route");
  const own = path && (fault ?? t("workshop.replay.maze.route", { count: path.length - 1 }));
  return {
    overlay: <Routes got={path ?? []} best={best} />,
    words: own ? [own, shortest] : [shortest],
  };
}
