import type { Game } from "../play/game";
import { binero } from "./binero/game";
import { cheese } from "./cheese/game";
import { maze } from "./maze/game";

/** The page's games, in the order of the start screen. */
export const GAMES: Game[] = [binero, maze, cheese];
