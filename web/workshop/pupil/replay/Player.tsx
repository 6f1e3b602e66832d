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
import { Printed, Stack, Variables } from "./Frames";
import type { Opening } from "./useReplay";

const PACES = {
  lines: "workshop.replay.pace.lines",
  moments: "workshop.replay.pace.moments",
} as const;

/** A longer recording opens on the changes of the board, rather than on every line. */
const FEW_STEPS = 150;
const PLAY_MS = { whole: 15_000, fastest: 30, slowest: 450 };

function stepOf(opening: Opening, { steps }: Recording): number {
  if (opening === "start") {
    return 0;
  }
  let lines = 0;
  const printing = steps.findIndex(({ prints = "" }) => {
    lines += prints.split("\n").length - 1;
    return opening !== "end" && lines >= opening.line;
  });
  return printing < 0 ? Math.max(0, steps.length - 1) : printing;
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
  opening: Opening;
  /** True if the editor no longer holds the code that was recorded. */
  isStale: boolean;
}

/** Plays one recording. Give it a new key for each. */
export function Player({ recording, scene, code, opening, isStale }: Props): JSX.Element {
  const t = useText();
  const last = Math.max(0, recording.steps.length - 1);
  const films = useMemo((): Film[] => scene?.films(recording) ?? [], [settings.value.language]);
  const [rank, setRank] = useState(0);
  // A loop that never ends is only understood line by line.
  const isEndless = recording.stopped === "slow";
  const [pace, setPace] = useState(
    last > FEW_STEPS && !isEndless && (films[0]?.moments.length ?? 0) > 1 ? "moments" : "lines",
  );
  const [step, setStep] = useState(() => stepOf(opening, recording));
  const has = useMemo(
    () => ({
      prints: recording.steps.some(({ prints }) => prints),
      depth: recording.calls.some(({ caller }) => caller !== undefined),
    }),
    [],
  );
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
        {!shown && has.prints && (
          <div class="frames">
            <Printed recording={recording} step={step} />
          </div>
        )}
        <div class="frames">
          {shown && has.prints && <Printed recording={recording} step={step} />}
          <Variables recording={recording} step={step} />
          {has.depth && <Stack recording={recording} step={step} />}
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
      <div class="film-controls">
        <Stepper
          step={index}
          count={stops.length - 1}
          everyMs={Math.max(
            PLAY_MS.fastest,
            Math.min(PLAY_MS.slowest, PLAY_MS.whole / stops.length),
          )}
          onStep={(wanted) => setStep(stops[wanted] ?? 0)}
        />
        {film && (
          <Select
            label={t("workshop.replay.pace")}
            value={pace}
            options={optionsOf(PACES)}
            onChange={setPace}
          />
        )}
        {films.length > 1 && (
          <Select
            label={t("workshop.replay.layer")}
            value={rank}
            options={films.map(({ name }, value) => ({ value, text: name }))}
            onChange={setRank}
          />
        )}
      </div>
    </>
  );
}
