import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useText } from "../../../shared/engine/catalogue";
import { canBeReplayed, type Example, type Scene, type Stage } from "../../../shared/replay/stage";
import { Button } from "../../../shared/ui/Button";
import { showDialog } from "../../../shared/ui/Dialog";
import { Problem } from "../../../shared/ui/fields";
import { ErrorCard } from "../ErrorCard";
import type { Code } from "../useCode";
import { GridDialog } from "./GridDialog";
import { Player } from "./Player";
import type { Choice, ReplayState } from "./useReplay";
import "./replay.css";

/** The names that a call may use, one for each value. */
export function namesOf(scene: Scene | null): string {
  const entries = Object.entries(scene?.given ?? {});
  const isFirst = ([, value]: [string, string], rank: number): boolean =>
    !/^[[(]/.test(value) || entries.findIndex(([, other]) => other === value) === rank;
  return entries
    .filter(isFirst)
    .map(([name]) => name)
    .join(", ");
}

/** The call to make: one of the pupil's functions, which can then be edited as Python. */
export function CallForm(props: {
  choice: Choice;
  /** One more thing to choose, after the functions. */
  other?: { text: string; choose(): void };
  onSubmit(): void;
  children: ComponentChildren;
}): JSX.Element {
  const { calls, call, setCall } = props.choice;
  const t = useText();
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onSubmit();
  };
  const options = [...calls].map(([text, each]) => ({ text, choose: () => setCall(each) }));
  options.push(...(props.other ? [props.other] : []));
  const chosen = [...calls.values()].indexOf(call);
  return (
    <form class="call-form" onSubmit={submit}>
      {options.length > (chosen < 0 ? 0 : 1) && (
        <select
          aria-label={t("workshop.replay.function")}
          value={chosen}
          onChange={({ currentTarget }) => options[Number(currentTarget.value)]?.choose()}
        >
          <option value={-1} hidden>
            {[...calls.keys()].find((name) => call.includes(`${name}(`)) ??
              t("workshop.replay.function")}
          </option>
          {options.map(({ text }, rank) => (
            <option key={text} value={rank}>
              {text}
            </option>
          ))}
        </select>
      )}
      <div class="row">
        <input
          type="text"
          aria-label={t("workshop.replay.call")}
          value={call}
          spellcheck={false}
          autocapitalize="off"
          onInput={({ currentTarget }) => setCall(currentTarget.value)}
        />
        <Button kind="primary" disabled={!call.trim()}>
          {props.children}
        </Button>
      </div>
    </form>
  );
}

export function Replay({
  replay,
  code,
  failing,
}: {
  replay: ReplayState;
  code: Code;
  failing?: Example;
}): JSX.Element {
  const t = useText();
  const { game, stage, scene, done, turnTo } = replay;
  const tools = { turnTo, functions: [...replay.calls.keys()] };
  const key = useMemo(() => Symbol(), [done]);
  const other =
    failing && canBeReplayed(failing)
      ? { text: t("workshop.replay.failing"), choose: () => replay.recordExample(failing) }
      : undefined;
  const pickGrid = (stage: Stage): void =>
    showDialog(
      <GridDialog {...{ game, stage }} onPick={(picked) => turnTo(stage.ofCode(picked))} />,
    );
  return (
    <div class="replay">
      <div class="row small">
        {stage && <Button onClick={() => pickGrid(stage)}>{t("workshop.replay.grid")}</Button>}
        {done?.recording && scene?.resume && (
          <Button icon="pencil" label={t(scene.resume)} onClick={() => turnTo(scene)} />
        )}
        <CallForm choice={replay} other={other} onSubmit={replay.record}>
          {t("workshop.replay.record")}
        </CallForm>
      </div>
      <Problem text={replay.failure} />
      {done?.error && <ErrorCard error={done.error} code={code} />}
      {done?.recording ? (
        <Player
          key={key}
          code={code}
          scene={done.scene}
          recording={done.recording}
          opening={done.opening}
          isStale={done.stamp !== code.stamp}
        />
      ) : (
        <div class="scene">
          {scene && <div class="board">{scene.still(tools)}</div>}
          <div class="beside">
            <div class="row small">{scene?.buttons?.(tools)}</div>
            {replay.running ? (
              <p class="note" role="status">
                <progress aria-hidden="true" /> {t("workshop.replay.recording")}
              </p>
            ) : (
              <p class="note" role="status">
                {t(scene ? "workshop.replay.about" : "workshop.replay.about.plain", {
                  names: namesOf(scene),
                })}
              </p>
            )}
          </div>
        </div>
      )}
    </div>
  );
}
