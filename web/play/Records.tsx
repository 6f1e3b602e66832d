import type { JSX } from "preact";
import { useText } from "../shared/engine/catalogue";
import type { View } from "../shared/engine/views";
import { describeResult } from "./describe";
import { type Category, categoryOf, recordsOf } from "./results";
import { libraryCount } from "./start";

/** The best results of a category, with and without help. */
export function Records({ category }: { category: Category }): JSX.Element {
  const t = useText();
  const { unaided, aided } = recordsOf(category);
  const lines = [
    unaided && t("page.best.unaided", { result: describeResult(category.game, unaided) }),
    aided && t("page.best.aided", { result: describeResult(category.game, aided) }),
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
