import type { XY } from "../../../shared/board/geometry";

declare module "../../../shared/engine/protocol" {
  interface Operations {
    /** Judges a result as the marking does. `call` lists the walls and both ends; both are JSON. */
    "maze.route": {
      request: { call: string; got: string };
      reply: {
        /** A shortest route, as moves and as cells from the start; empty if there is none. */
        letters: string;
        best: XY[];
        /** The result's cells up to the first wall, if it is a route, and what is wrong with it. */
        path?: XY[];
        fault?: string;
      };
    };
  }
}
