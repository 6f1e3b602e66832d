import type { PlayedAs } from "../../play/protocol";
import type { RowColumn } from "../../shared/board/geometry";
import type { BineroHint, BineroView, Sign, Verdict } from "./board/view";

export interface BineroPlayed extends PlayedAs<BineroView, BineroHint> {
  check?: Verdict;
}

declare module "../../play/protocol" {
  interface Games {
    binero: BineroPlayed;
  }
  interface NewOptions {
    allow_duplicates?: boolean;
  }
  interface ReadOptions {
    allow_duplicates?: boolean;
    spaces?: "empty" | "separate";
    layout?: "grid" | "lines";
    digits?: string;
  }
}

declare module "../../shared/engine/protocol" {
  interface Operations {
    starter: { request: { number: number }; reply: BineroPlayed };
    /** Solves, grades and explains a Binero. May be long. */
    "binero.solve": {
      request: { code: string };
      reply: {
        status: "unique" | "multiple" | "none" | "unknown";
        solution: string[] | null;
        /** A second solution. */
        other: string[] | null;
        /** The clues that conflict, or the cells where two solutions differ. */
        cells: RowColumn[];
        conflicting_signs: Sign[];
        solvable_with_duplicates: boolean;
        level: Level | null;
        steps: BineroHint[];
        text: string;
      };
    };
    /** May be endless: it has to be cancellable. `count` is decimal digits. */
    "binero.count": { request: { code: string }; reply: { count: string | null } };
  }
}
