import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useText } from "../../../shared/engine/catalogue";
import { canBeReplayed, type Example } from "../../../shared/replay/stage";
import { Button } from "../../../shared/ui/Button";
import { showDialog } from "../../../shared/ui/Dialog";
import { Problem } from "../../../shared/ui/fields";
import { ErrorCard } from "../ErrorCard";
import type { Code } from "../useCode";
import { GridDialog } from "./GridDialog";
import { Player } from "./Player";
import type { ReplayState } from "./useReplay";
import "./replay.css";

/** The call to make: one of the pupil's functions, which can then be edited as Python. */
export function CallForm(props: {
  replay: ReplayState;
  onSubmit(): void;
  children: ComponentChildren;
}): JSX.Element {
  const { calls, call, setCall } = props.replay;
  const t = useText();
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form class="row call-form" onSubmit={submit}>
      <input
        type="text"
        aria-label={t("workshop.replay.call")}
        value={call}
        spellcheck={false}
        autocapitalize="off"
        onInput={({ currentTarget }) => setCall(currentTarget.value)}
      />
      {calls.size > 1 && (
        <select
          aria-label={t("workshop.replay.function")}
          value=""
          onChange={({ currentTarget }) => setCall(currentTarget.value)}
        >
          <option value="" hidden />
          {[...calls].map(([name, value]) => (
            <option key={name} value={value}>
              {name}
            </option>
          ))}
        </select>
      )}
      <Button kind="primary" disabled={!call.trim()}>
        {props.children}
      </Button>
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
  const names = [
    ...new Map(
      Object.entries(scene?.given ?? {})
        .reverse()
        .map(([name, value]) => [value, name]),
    ).values(),
  ];
  return (
    <div class="replay">
      <CallForm replay={replay} onSubmit={replay.record}>
        {t("workshop.replay.record")}
      </CallForm>
      <div class="row small">
        {stage && (
          <Button
            onClick={() =>
              showDialog(
                <GridDialog
                  game={game}
                  stage={stage}
                  onPick={(picked) => turnTo(stage.ofCode(picked))}
                />,
              )
            }
          >
            {t("workshop.replay.grid")}
          </Button>
        )}
        {failing && canBeReplayed(failing) && (
          <Button onClick={() => replay.recordExample(failing)}>
            {t("workshop.replay.failing")}
          </Button>
        )}
        {scene?.buttons?.(tools)}
      </div>
      <Problem text={replay.failure} />
      {done?.error && <ErrorCard error={done.error} code={code} />}
      {done?.recording ? (
        <Player
          key={key}
          {...{ scene, code }}
          recording={done.recording}
          atEnd={done.atEnd}
          isStale={done.stamp !== code.stamp}
        />
      ) : (
        <div class="scene">
          {scene && <div class="board">{scene.still(tools)}</div>}
          <div class="beside note" role="status">
            {replay.running ? (
              <p>
                <progress aria-hidden="true" /> {t("workshop.replay.recording")}
              </p>
            ) : (
              <p>
                {t(scene ? "workshop.replay.about" : "workshop.replay.about.plain", {
                  names: names.reverse().join(", "),
                })}
              </p>
            )}
          </div>
        </div>
      )}
    </div>
  );
}
