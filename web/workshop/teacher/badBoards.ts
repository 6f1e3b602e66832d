// Only the page draws boards, so the engine's check of an exercise does not read them.

import { translate as t } from "../../shared/engine/catalogue";
import type { Exercise, Finding } from "../engine/protocol";
import { badBoardsIn } from "../Markdown";

/** A finding for each board that cannot be drawn, in any of the exercise's texts. */
export function badBoardsOf({ statement, functions, examiner }: Exercise): Finding[] {
  const hints = functions.flatMap(({ name, hints }) =>
    hints.map((text, index) => ({
      where: t("workshop.board.hint", { rank: index + 1, name }),
      text,
    })),
  );
  return [
    { where: t("workshop.tab.statement"), text: statement },
    ...hints,
    { where: t("workshop.examiner"), text: examiner },
  ].flatMap(({ where, text }) =>
    badBoardsIn(text).map(({ rank, cause }) => ({
      ok: false,
      text: t("workshop.board.bad", { where, rank, cause }),
    })),
  );
}
