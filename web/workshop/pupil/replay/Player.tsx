import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { optionsOf, useText } from "../../../shared/engine/catalogue";
import type { Recording } from "../../../shared/replay/recording";
import type { Film, Scene } from "../../../shared/replay/stage";
import { settings } from "../../../shared/storage/settings";
import { Select } from "../../../shared/ui/fields";
import { Stepper } from "../../../shared/ui/Stepper";
import { Sentence } from "../../Markdown";
import { ErrorCard } from "../ErrorCard";
import type { Code } from "../useCode";

const PACES = {
  lines: "workshop.replay.pace.lines",
  moments: "workshop.replay.pace.moments",
} as const;

/** A longer recording opens on the changes of the board, rather than on every line. */
const FEW_STEPS = 150;
const PLAY_MS = { whole: 15_000, fastest: 30, slowest: 450 };

/** The variables of the call that is running, with those that its last line changed. */
function Variables({
  recording,
  step,
}: {
  recording: Recording;
  step: number;
}): JSX.Element | null {
  const t = useText();
  const now = recording.steps[step];
  const call = recording.calls[now?.call ?? -1];
  if (!now || !call) {
    return null;
  }
  const steps = recording.steps.slice(0, step + 1).filter((each) => each.call === now.call);
  const values = new Map(steps.flatMap(({ variables = {} }) => Object.entries(variables)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard
    <section class="variables" tabIndex={0} aria-label={t("workshop.replay.variables")}>
      <p>
        <code>{call.name}</code>{" "}
        <small>
          {t(call.depth > 1 ? "workshop.replay.line_deep" : "workshop.replay.line", {
            line: now.line,
            depth: call.depth,
          })}
        </small>
      </p>
      <dl>
        {[...values].map(([name, value]) => (
          <div key={name} class={now.variables?.[name] === undefined ? undefined : "changed"}>
            <dt>{name}</dt> <dd title={value}>{value}</dd>
          </div>
        ))}
        {now.returns && (
          <div class="changed">
            <dt>return</dt> <dd>{now.returns}</dd>
          </div>
        )}
      </dl>
    </section>
  );
}

function Outcome({ recording, code }: { recording: Recording; code: Code }): JSX.Element | null {
  const t = useText();
  const { result, error, stopped } = recording;
  if (error) {
    return <ErrorCard error={error} code={code} />;
  }
  return result ? (
    <p class="returned">
      {t("workshop.replay.returned")} <code>{result.source}</code>
    </p>
  ) : (
    <p class="problem mild">
      {t(stopped === "input" ? "workshop.replay.stopped.input" : "workshop.replay.stopped.slow")}
    </p>
  );
}

interface Props {
  recording: Recording;
  scene: Scene | null;
  code: Code;
  atEnd: boolean;
  /** True if the editor no longer holds the code that was recorded. */
  isStale: boolean;
}

/** Plays one recording. Give it a new key for each. */
export function Player({ recording, scene, code, atEnd, isStale }: Props): JSX.Element {
  const t = useText();
  const last = Math.max(0, recording.steps.length - 1);
  const films = useMemo((): Film[] => scene?.films(recording) ?? [], [settings.value.language]);
  const [rank, setRank] = useState(0);
  const [pace, setPace] = useState(
    last > FEW_STEPS && (films[0]?.moments.length ?? 0) > 1 ? "moments" : "lines",
  );
  const [step, setStep] = useState(atEnd ? last : 0);
  const film = films[rank];
  const stops = useMemo(
    () =>
      pace === "moments" && film
        ? [...new Set([0, ...film.moments, last])]
        : [...Array(last + 1).keys()],
    [pace, film],
  );
  const index = stops.filter((stop) => stop <= step).length - 1;
  const isEnd = step === last;
  const now = recording.steps[step];
  useLayoutEffect(() => {
    const file = recording.calls[now?.call ?? -1]?.file;
    const kind = isEnd && recording.error && !recording.cut ? "faulty" : "current";
    code.point(now && file && !isStale ? { file, line: now.line } : null, kind);
  }, [step, isStale]);
  useLayoutEffect(() => () => code.point(null, "current"), []);

  const shown = film?.show(step, isEnd);
  return (
    <>
      <div class="scene">
        {shown && <div class="board">{shown.board}</div>}
        <div class="beside">
          {film && (
            <div class="fields">
              <Select
                label={t("workshop.replay.layer")}
                value={rank}
                options={films.map(({ name }, value) => ({ value, text: name }))}
                onChange={setRank}
              />
              <Select
                label={t("workshop.replay.pace")}
                value={pace}
                options={optionsOf(PACES)}
                onChange={setPace}
              />
            </div>
          )}
          <Variables recording={recording} step={step} />
        </div>
      </div>
      <div class="told" role="status">
        {isStale && <p class="problem mild">{t("workshop.replay.stale")}</p>}
        {isEnd && <Outcome recording={recording} code={code} />}
        <p>
          {recording.cut && <strong>{t("workshop.replay.cut", { count: last + 1 })} </strong>}
          <Sentence text={shown?.words.join(" ") ?? ""} />
        </p>
      </div>
      <Stepper
        step={index}
        count={stops.length - 1}
        everyMs={Math.max(PLAY_MS.fastest, Math.min(PLAY_MS.slowest, PLAY_MS.whole / stops.length))}
        onStep={(wanted) => setStep(stops[wanted] ?? 0)}
      />
    </>
  );
}
