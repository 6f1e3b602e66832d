import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { optionsOf, refusal, useText } from "../../../../shared/engine/catalogue";
import { ask, randomSeed } from "../../../../shared/engine/client";
import type { ArenaProps, Say } from "../../../../shared/replay/bots";
import { settings } from "../../../../shared/storage/settings";
import { Button } from "../../../../shared/ui/Button";
import { showDialog } from "../../../../shared/ui/Dialog";
import { download } from "../../../../shared/ui/download";
import { Problem, Select } from "../../../../shared/ui/fields";
import { MODES } from "../../board/view";
import { type Contest, hold, rankingOf } from "./contest";
import type { Field } from "./protocol";
import { Projection, Standings } from "./Standings";

const SIZES = [3, 4, 5, 6, 8, 10, 12, 15, 20];
/** Few enough to copy from the board. */
const SEED_DIGITS = 9;
const COUNTS = [1, 5, 10, 20, 50, 100];

function Fields({ field, onChange }: { field: Field; onChange(field: Field): void }): JSX.Element {
  const t = useText();
  const id = useId();
  return (
    <>
      <Select
        label={t("page.mode")}
        value={field.mode}
        options={optionsOf(MODES)}
        onChange={(mode) => onChange({ ...field, mode })}
      />
      <Select
        label={t("page.size")}
        value={field.size}
        options={SIZES.map((value) => ({ value, text: `${value}×${value}` }))}
        onChange={(size) => onChange({ ...field, size })}
      />
      <Select
        label={t("arena.column.mazes")}
        value={field.count}
        options={COUNTS.map((value) => ({ value, text: String(value) }))}
        onChange={(count) => onChange({ ...field, count })}
      />
      <div class="field">
        <label for={id}>{t("arena.column.seed")}</label>
        <input
          id={id}
          type="text"
          inputMode="numeric"
          placeholder={t("workshop.arena.drawn")}
          value={field.seed}
          onInput={({ currentTarget }) => onChange({ ...field, seed: currentTarget.value })}
        />
      </div>
    </>
  );
}

function Outcome({ contest, say }: { contest: Contest; say: Say }): JSX.Element {
  const t = useText();
  const ranking = useMemo(() => rankingOf(contest), [contest, settings.value.language]);
  const save = (): void => download(t("workshop.arena.file", { ...contest.field }), ranking.csv);
  return (
    <>
      <div class="row">
        <Button icon="play" onClick={() => showDialog(<Projection {...{ contest, ranking }} />)}>
          {t("class.overview.project")}
        </Button>
        <Button icon="download" onClick={save}>
          {t("workshop.arena.csv")}
        </Button>
      </div>
      <Standings {...{ contest, ranking, say }} />
    </>
  );
}

/** The settings and the last contest of each class, which outlast the screen. */
const kept = new WeakMap<object, { field: Field; contest?: Contest }>();

export function Arena({
  trial,
  bots,
  isWaiting,
  owner,
  useStoppable,
  say,
}: ArenaProps): JSX.Element {
  const t = useText();
  const [field, setField] = useState<Field>(() => {
    const { mode } = ask("maze.trial", { settings: trial });
    return kept.get(owner)?.field ?? { mode, size: 10, count: 20, seed: "" };
  });
  const [played, setPlayed] = useState(0);
  const { running, failure, start, stop } = useStoppable<void>();
  const done = kept.get(owner)?.contest;
  kept.set(owner, { field, contest: done });
  const begin = (): void => {
    setPlayed(0);
    start(async (runJob) => {
      const seed =
        field.seed.trim() ||
        randomSeed()
          .slice(-SEED_DIGITS)
          .replace(/^0+(?=\d)/, "");
      if (!/^\d{1,18}$/.test(seed)) {
        throw refusal("workshop.arena.bad_seed", {});
      }
      const contest = await hold({ ...field, seed }, bots, runJob, setPlayed);
      kept.set(owner, { field, contest });
    });
  };
  return (
    <section class="card panel arena" aria-label={t("workshop.arena")}>
      <h2>{t("workshop.arena")}</h2>
      <p>{t(bots.length > 0 ? "workshop.arena.about" : "workshop.arena.empty")}</p>
      <div class="row arena-fields">
        <Fields field={field} onChange={setField} />
        <Button
          kind={running ? "danger" : "primary"}
          disabled={!running && (bots.length === 0 || isWaiting)}
          onClick={running ? stop : begin}
        >
          {t(running ? "workshop.stop" : "workshop.arena.start")}
        </Button>
      </div>
      <p role="status">
        {running && t("workshop.arena.progress", { count: played, total: bots.length })}
        {!running && isWaiting && t("class.back.wait")}
      </p>
      <Problem text={failure} />
      <Problem mild text={done && done.bots !== bots ? t("workshop.arena.changed") : ""} />
      {done && !running && <Outcome contest={done} say={say} />}
    </section>
  );
}
