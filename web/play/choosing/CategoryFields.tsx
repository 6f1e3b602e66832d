import type { ComponentChildren, JSX } from "preact";
import { LEVEL_NAMES, optionsOf, useText } from "../../shared/engine/catalogue";
import type { Level } from "../../shared/engine/protocol";
import type { SentenceKey } from "../../shared/engine/sentences";
import { Choice, Select } from "../../shared/ui/fields";
import { desks } from "../desk/desk";
import { levelsOf, offersOf } from "../desk/start";
import type { Category } from "../protocol";

export function GameChoice(props: {
  label: string;
  value: string | undefined;
  onChange(game: string): void;
}): JSX.Element {
  const t = useText();
  const options = desks.map(({ game }) => ({
    value: game.name,
    text: t(game.sentences.short),
  }));
  return <Choice {...props} options={options} />;
}

/** Nothing, for a game that has no modes. */
export function ModeChoice<Mode extends string>(props: {
  modes: Record<Mode, SentenceKey> | undefined;
  value: Mode | undefined;
  onChange(mode: Mode): void;
}): JSX.Element | null {
  const t = useText();
  const options = props.modes && optionsOf(props.modes);
  const { value = options?.[0]?.value, onChange } = props;
  return options ? (
    <Choice label={t("page.mode")} value={value} options={options} onChange={onChange} />
  ) : null;
}

/** Every level that the game has at some size, in its usual mode. */
function allLevelsOf(game: string): Level[] {
  return offersOf({ game })
    .flatMap(({ levels }) => Object.values(levels))
    .reduce<Level[]>((most, levels) => (levels.length > most.length ? levels : most), []);
}

/** `wanted` if it exists, or else with the nearest size that does, and the nearest easier level. */
export function nearest(wanted: Category): Category {
  const offers = offersOf(wanted);
  const side = (offers.find(({ side }) => side >= wanted.rows) ?? offers.at(-1))?.side ?? 0;
  const sized = levelsOf(wanted).length > 0 ? wanted : { ...wanted, rows: side, columns: side };
  const [levels, all] = [levelsOf(sized), allLevelsOf(wanted.game)];
  const easier = levels.filter((level) => all.indexOf(level) <= all.indexOf(wanted.level));
  return { ...sized, level: easier.at(-1) ?? levels[0] ?? wanted.level };
}

interface Props {
  category: Category;
  onChange(category: Category): void;
  /** More of the rarer options. */
  children?: ComponentChildren;
}

/** The size and the level. What does not exist cannot be chosen. */
export function CategoryFields({ category, onChange, children }: Props): JSX.Element {
  const t = useText();
  const offers = offersOf(category);
  const allLevels = allLevelsOf(category.game);
  const change = (changed: Partial<Category>): void =>
    onChange(nearest({ ...category, ...changed }));
  const { rows, columns } = category;
  const widths = offers.filter(({ side }) => levelsOf({ ...category, columns: side }).length > 0);
  return (
    <>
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
          text: t(LEVEL_NAMES[value]),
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
