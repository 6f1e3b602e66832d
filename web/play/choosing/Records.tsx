import type { JSX } from "preact";
import type { View } from "../../shared/board/view";
import { useText } from "../../shared/engine/catalogue";
import { timeText } from "../desk/clock";
import { deskOf } from "../desk/desk";
import { categoryOf, type Result, recordsOf } from "../desk/results";
import { libraryCount } from "../desk/start";
import type { Category } from "../protocol";

/** The best results of a category, with and without help. */
export function Records({ category }: { category: Category }): JSX.Element {
  const t = useText();
  const { unaided, aided } = recordsOf(category);
  const inWords = ({ faults, elapsed_ms }: Result): string =>
    t(deskOf(category.game).game.sentences.result, { faults, time: timeText(elapsed_ms) });
  const lines = [
    unaided && t("page.best.unaided", { result: inWords(unaided) }),
    aided && t("page.best.aided", { result: inWords(aided) }),
  ];
  return <small>{lines.filter(Boolean).join(" ") || t("page.best.none")}</small>;
}

/** How far the player has got at the size and level of this puzzle, if it has a level. */
export function Progress({ view }: { view: View }): JSX.Element | null {
  const t = useText();
  if (view.level === null) {
    return null;
  }
  const category = categoryOf(view, view.level);
  const solved = recordsOf(category).solved.length;
  const count = libraryCount(category);
  return (
    <>
      {view.number !== null && count > 0 && (
        <label class="shelf">
          {t("page.end.library", { solved, count })}
          <progress value={solved} max={count} />
        </label>
      )}
      <Records category={category} />
    </>
  );
}
