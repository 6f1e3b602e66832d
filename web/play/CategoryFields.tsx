import type { ComponentChildren, JSX } from "preact";
import { catalogue, useText } from "../shared/engine/catalogue";
import type { GameName, Level, MazeMode } from "../shared/engine/views";
import { Choice, Select } from "../shared/ui/fields";
import { desks } from "./desk";
import type { Category } from "./results";
import { FIRST, levelsOf, similarTo } from "./start";

export const MODES: MazeMode[] = ["stars", "exit"];

/** Where a form starts from: more of what is being played. */
export function usualCategory(game: GameName): Category {
  const view = desks[game].session.value?.played.value.view;
  return (view && similarTo(view)) ?? FIRST[game];
}

export function ModeChoice(props: {
  value?: MazeMode;
  onChange(mode: MazeMode): void;
}): JSX.Element {
  const t = useText();
  const options = MODES.map((value) => ({ value, text: t(`page.mode.${value}`) }));
  return (
    <Choice
      label={t("page.mode")}
      value={props.value}
      options={options}
      onChange={props.onChange}
    />
  );
}

interface Props {
  category: Category;
  onChange(category: Category): void;
  /** More of the rarer options. */
  children?: ComponentChildren;
}

/** The size, the level and the maze's mode. What does not exist cannot be chosen. */
export function CategoryFields({ category, onChange, children }: Props): JSX.Element {
  const t = useText();
  const offers = catalogue.offers[category.game];
  const allLevels = offers
    .flatMap(({ levels }) => Object.values(levels))
    .reduce<Level[]>((most, levels) => (levels.length > most.length ? levels : most), []);
  const change = (changed: Partial<Category>): void => {
    const wanted = { ...category, ...changed };
    const levels = levelsOf(wanted);
    const easier = levels.filter(
      (level) => allLevels.indexOf(level) <= allLevels.indexOf(wanted.level),
    );
    onChange({ ...wanted, level: easier.at(-1) ?? levels[0] ?? wanted.level });
  };
  const { rows, columns } = category;
  const widths = offers.filter(({ side }) => levelsOf({ ...category, columns: side }).length > 0);
  return (
    <>
      {category.game === "maze" && (
        <ModeChoice value={category.mode} onChange={(mode) => change({ mode })} />
      )}
      <Select
        label={t("page.size")}
        value={rows}
        options={offers.map(({ side }) => ({
          value: side,
          text: `${side} × ${side === rows ? columns : side}`,
        }))}
        onChange={(side) => change({ rows: side, columns: side })}
      />
      <Choice
        label={t("page.level")}
        value={category.level}
        options={allLevels.map((value) => ({
          value,
          text: t(`level.${value}`),
          disabled: !levelsOf(category).includes(value),
        }))}
        onChange={(level) => change({ level })}
      />
      <details>
        <summary>{t("page.new.more")}</summary>
        <div class="stack">
          <Select
            label={t("page.columns")}
            value={columns}
            options={widths.map(({ side }) => ({ value: side, text: String(side) }))}
            onChange={(side) => change({ columns: side })}
          />
          {children}
        </div>
      </details>
    </>
  );
}
