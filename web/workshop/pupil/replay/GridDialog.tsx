import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  catalogue,
  LEVEL_NAMES,
  refusal,
  reporting,
  useText,
} from "../../../shared/engine/catalogue";
import { askLong, randomSeed } from "../../../shared/engine/client";
import type { Level } from "../../../shared/engine/protocol";
import type { Stage } from "../../../shared/replay/stage";
import { Button } from "../../../shared/ui/Button";
import { closeDialog, Dialog } from "../../../shared/ui/Dialog";
import { Problem, Select } from "../../../shared/ui/fields";
import { notify } from "../../../shared/ui/notices";

/** Past this, a recording would be cut after a few cells. */
const LONGEST_SIDE = 20;

interface Props {
  game: string;
  stage: Stage;
  /** Gets its share code. */
  onPick(code: string): void;
}

/** Picks a grid: a new one, one of the library, or a pasted one. */
export function GridDialog({ game, stage, onPick }: Props): JSX.Element {
  const t = useText();
  const [side, setSide] = useState(stage.usualSide);
  const [wantedLevel, setLevel] = useState<Level>();
  const [number, setNumber] = useState(1);
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const offers =
    catalogue.offers[game]?.filter(
      (offer) => offer.side <= LONGEST_SIDE && offer.levels[offer.side],
    ) ?? [];
  const offer = offers.find((each) => each.side === side);
  const levels = offer?.levels[side] ?? [];
  const level = levels.find((each) => each === wantedLevel) ?? levels[0] ?? "easy";
  const numbers = Array.from({ length: offer?.library[level] ?? 0 }, (_, index) => index + 1);

  const take = (
    reply: Promise<{ code: string; view: { game: string }; warnings?: string[] }>,
  ): Promise<void> =>
    reporting(async () => {
      const { code, view, warnings = [] } = await reply;
      if (view.game !== game) {
        throw refusal("workshop.replay.other_game");
      }
      onPick(code);
      closeDialog();
      notify({ text: warnings.join(" "), kind: "news" });
    }, setProblem);
  const common = { game, seed: randomSeed(), ...stage.options };
  const wanted = { ...common, rows: side, columns: side, level };
  return (
    <Dialog title={t("workshop.replay.grid")}>
      <div class="fields">
        <Select
          label={t("page.size")}
          value={side}
          options={offers.map((each) => ({ value: each.side, text: `${each.side}×${each.side}` }))}
          onChange={setSide}
        />
        <Select
          label={t("page.level")}
          value={level}
          options={levels.map((value) => ({ value, text: t(LEVEL_NAMES[value]) }))}
          onChange={setLevel}
        />
        <Select
          label={t("workshop.replay.number")}
          value={Math.min(number, numbers.length)}
          options={numbers.map((value) => ({ value, text: String(value) }))}
          onChange={setNumber}
        />
      </div>
      <div class="row">
        <Button kind="primary" onClick={() => take(askLong("new", wanted))}>
          {t("workshop.replay.new")}
        </Button>
        <Button
          disabled={numbers.length === 0}
          onClick={() =>
            take(askLong("new", { ...wanted, number: Math.min(number, numbers.length) }))
          }
        >
          {t("workshop.replay.library")}
        </Button>
      </div>
      <hr />
      <div class="field">
        <label for="pasted">{t("workshop.replay.paste")}</label>
        <textarea
          id="pasted"
          rows={4}
          spellcheck={false}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </div>
      <Problem text={problem} />
      <Button disabled={!text.trim()} onClick={() => take(askLong("open", { ...common, text }))}>
        {t("workshop.replay.pasted")}
      </Button>
    </Dialog>
  );
}
