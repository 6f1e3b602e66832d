import type { RowColumn } from "../../../shared/board/geometry";

declare module "../../../shared/engine/protocol" {
  interface Operations {
    /** Follows a result as the marking does. The grid and the result are JSON. */
    "cheese.path": {
      request: { grid: string; got: string };
      /** Empty if it is no path. Otherwise its legal part, with its worth or the rule that it breaks. */
      reply: { path?: RowColumn[]; eaten?: number; fault?: string };
    };
  }
}
