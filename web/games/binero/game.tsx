import type { JSX } from "preact";
import type { Session } from "../../play/desk/session";
import { showFresh } from "../../play/desk/start";
import type { FieldsProps, Game } from "../../play/game";
import type { Category, NewOptions, ReadOptions } from "../../play/protocol";
import { MenuItem, setAid } from "../../play/screen/MenuDialog";
import { cellsHolding } from "../../shared/board/geometry";
import { optionsOf, reporting, useText } from "../../shared/engine/catalogue";
import { ask } from "../../shared/engine/client";
import type { SentenceKey } from "../../shared/engine/sentences";
import { changeSettings, isOn } from "../../shared/storage/settings";
import { Button, classes } from "../../shared/ui/Button";
import { Select, Switch, WordField } from "../../shared/ui/fields";
import { useStore } from "../../shared/ui/store";
import { BineroPlay } from "./BineroPlay";
import { Signs } from "./board/Signs";
import type { BineroPlayed } from "./protocol";
import { showSolution } from "./SolutionDialog";
import "./play.css";

/** The starter grids are offered beside puzzles of their own sizes. */
const LARGEST_STARTER = 8;

const SIGNS_TUTORIAL = `
.   . = 1   0

.   .   0   1
        x
1   0   .   .

0   1   .   .`;

function Tiles({ rows, class: kind }: { rows: string[]; class?: string }): JSX.Element[] {
  return cellsHolding(rows, "01").map(([x, y]) => (
    <g
      key={`${x} ${y}`}
      class={classes(`digit-${rows[y]?.[x]}`, kind)}
      transform={`translate(${x * 100} ${y * 100})`}
    >
      <rect x="1" y="1" width="98" height="98" rx={kind ? 0 : 49} />
      <text x="50" y="50">
        {rows[y]?.[x]}
      </text>
    </g>
  ));
}

function Duplicates({ options, onChange }: FieldsProps<NewOptions>): JSX.Element | null {
  const t = useText();
  // With signs, they are always allowed.
  return options.mode ? null : (
    <Switch
      label={t("page.allow_duplicates")}
      checked={options.allow_duplicates ?? false}
      onChange={(allow_duplicates) => onChange({ ...options, allow_duplicates })}
    />
  );
}

function Starters({ category }: { category: Category }): JSX.Element | null {
  const t = useText();
  return category.rows > LARGEST_STARTER || category.mode ? null : (
    <fieldset class="field">
      <legend>{t("page.starters")}</legend>
      <div class="fields">
        {[1, 2, 3].map((number) => (
          <Button
            key={number}
            onClick={() => reporting(() => showFresh(ask("starter", { number })))}
          >
            {t("page.starter", { number })}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

function ReadFields({
  doubt,
  options,
  onChange,
}: FieldsProps<ReadOptions> & { doubt: string }): JSX.Element {
  const t = useText();
  const pick = (
    name: "spaces" | "layout",
    label: SentenceKey,
    values: Record<string, SentenceKey>,
  ): JSX.Element => (
    <Select
      label={t(label)}
      value={options[name] ?? "guess"}
      options={optionsOf<string>({ guess: "page.read.guess", ...values })}
      onChange={(value) => onChange({ ...options, [name]: value === "guess" ? undefined : value })}
    />
  );
  // They unfold when a message names one of them.
  const labels = ["page.read.spaces", "page.read.layout", "page.read.digits"] as const;
  return (
    <details open={labels.some((label) => doubt.includes(t(label))) || undefined}>
      <summary>{t("page.new.more")}</summary>
      <div class="stack">
        <Duplicates options={options} onChange={onChange} />
        {pick("spaces", "page.read.spaces", {
          empty: "page.read.empty",
          separate: "page.read.separate",
        })}
        {pick("layout", "page.read.layout", { grid: "page.read.grid", lines: "page.read.lines" })}
        <WordField
          label={t("page.read.digits")}
          placeholder={t("page.read.digits_example")}
          value={options.digits}
          onChange={(digits) => onChange({ ...options, digits })}
        />
      </div>
    </details>
  );
}

function MenuFields({ session }: { session: Session }): JSX.Element {
  const t = useText();
  return (
    <>
      <Switch
        label={t("page.binero.counts")}
        detail={t("page.binero.counts_detail")}
        checked={isOn("line_counts")}
        onChange={(line_counts) => changeSettings({ line_counts })}
      />
      <Switch
        label={t("page.binero.marks")}
        detail={t("page.binero.marks_detail")}
        checked={useStore(session.played).options.error_marks ?? false}
        onChange={(on) => setAid(session, "error_marks", on)}
      />
      <hr />
      <MenuItem icon="book" text="page.solution" run={() => showSolution(session)} />
    </>
  );
}

export const binero: Game<BineroPlayed> = {
  name: "binero",
  sentences: {
    title: "game.binero",
    name: "page.name.binero",
    short: "page.short.binero",
    pitch: "page.pitch.binero",
    keys: "page.keys.binero",
    next: "page.next.binero",
    result: "game.result.binero",
  },
  first: { rows: 6, columns: 6, level: "easy" },
  modes: { "": "game.binero.plain", signs: "game.binero.signs" },
  aids: { error_marks: "page.help.error_marks" },
  tutorial: [{ text: "1100\n0..1\n.011\n1..." }],
  modeTutorials: { signs: [{ text: SIGNS_TUTORIAL }] },
  picture: (
    <g class="binero">
      <Tiles rows={["10.1.0", "....1.", "0....1", "1.0..0"]} class="clue" />
      <Tiles rows={["......", ".1.0..", "..1...", "....1."]} />
    </g>
  ),
  Play: BineroPlay,
  NewFields: Duplicates,
  Starters,
  ReadFields,
  Preview: ({ played }) => (
    <g class="binero">
      <Tiles rows={played.view.clues} class="clue" />
      <Signs signs={played.view.signs} />
    </g>
  ),
  MenuFields,
};
