import type { JSX } from "preact";
import { useText } from "../../shared/engine/catalogue";
import type { ReadOptions } from "../../shared/engine/protocol";
import type { GameName } from "../../shared/engine/views";
import { Select, Switch } from "../../shared/ui/fields";
import { ModeChoice } from "../CategoryFields";

interface Props {
  game: GameName;
  /** Shows the rarer options at once. */
  unfolded: boolean;
  options: ReadOptions;
  onChange(options: ReadOptions): void;
}

/** What a puzzle file cannot say for itself. */
export function ReadFields({ game, unfolded, options, onChange }: Props): JSX.Element {
  const t = useText();
  const toggle = (name: "allow_duplicates" | "count_start" | "minimise"): JSX.Element => (
    <Switch
      label={t(`page.${name}`)}
      detail={`--${name.replace("_", "-")}`}
      checked={options[name] ?? false}
      onChange={(on) => onChange({ ...options, [name]: on })}
    />
  );
  const pick = (name: "spaces" | "layout", values: string[]): JSX.Element => (
    <Select
      label={t(`page.read.${name}`)}
      value={options[name] ?? "guess"}
      options={["guess", ...values].map((value) => ({ value, text: t(`page.read.${value}`) }))}
      onChange={(value) => onChange({ ...options, [name]: value === "guess" ? undefined : value })}
    />
  );
  if (game === "maze") {
    return (
      <ModeChoice
        value={options.mode ?? "stars"}
        onChange={(mode) => onChange({ ...options, mode })}
      />
    );
  }
  if (game === "cheese") {
    return (
      <>
        {toggle("count_start")}
        {toggle("minimise")}
      </>
    );
  }
  return (
    <details open={unfolded || undefined}>
      <summary>{t("page.new.more")}</summary>
      <div class="stack">
        {toggle("allow_duplicates")}
        {pick("spaces", ["empty", "separate"])}
        {pick("layout", ["grid", "lines"])}
      </div>
    </details>
  );
}
