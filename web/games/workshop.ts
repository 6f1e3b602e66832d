// The one list of the games that the workshop can draw.

import type { Stage } from "../shared/replay/stage";
import { stage as binero } from "./binero/workshop/stage";
import { stage as cheese } from "./cheese/workshop/stage";
import { stage as maze } from "./maze/workshop/stage";

export const STAGES: Record<string, Stage | undefined> = { binero, maze, cheese };
