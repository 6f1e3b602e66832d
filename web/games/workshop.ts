// The one list of the games that the workshop can draw.

import type { Illustrator } from "../shared/board/illustrator";
import type { Stage } from "../shared/replay/stage";
import { illustrator as bineroIllustrator } from "./binero/workshop/illustrator";
import { stage as binero } from "./binero/workshop/stage";
import { illustrator as cheeseIllustrator } from "./cheese/workshop/illustrator";
import { stage as cheese } from "./cheese/workshop/stage";
import { illustrator as mazeIllustrator } from "./maze/workshop/illustrator";
import { stage as maze } from "./maze/workshop/stage";

export const STAGES: Record<string, Stage | undefined> = { binero, maze, cheese };

/** By the word that opens a statement's fenced block. */
export const ILLUSTRATORS = new Map<string, Illustrator>(
  [bineroIllustrator, mazeIllustrator, cheeseIllustrator].map((each) => [each.game, each]),
);
