import { useMemo, useState } from "preact/hooks";
import { STAGES } from "../../../games/workshop";
import { catalogue, refusal } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import type { PythonError, Recording } from "../../../shared/replay/recording";
import type { Example, Scene, Stage } from "../../../shared/replay/stage";
import type { Task } from "../../course/exercises";
import { python } from "../../python/interpreter";
import { type DeskEvent, deskJob, events } from "../../python/jobs";
import { type Running, useRunning } from "../../python/useRunning";
import type { Code } from "../useCode";
import { callInTests, callsIn, canBeMade, namedBy } from "./calls";

export interface Recorded {
  recording?: Recording;
  /** What kept the call from being made. */
  error?: PythonError;
  /** The code that it is about. */
  stamp: string;
  atEnd: boolean;
}

/** A grid, a call, and what was recorded of them. */
export interface ReplayState extends Omit<Running<Recorded>, "start"> {
  game: string;
  stage?: Stage;
  scene: Scene | null;
  /** A call of each of the pupil's functions. */
  calls: Map<string, string>;
  call: string;
  setCall(call: string): void;
  turnTo(scene: Scene, call?: string): void;
  record(): void;
  recordExample(example: Example): void;
}

function firstScene(game: string, stage: Stage): Scene {
  const side = stage.usualSide;
  const level =
    catalogue.offers[game]?.find((offer) => offer.side === side)?.levels[side]?.[0] ?? "easy";
  return stage.ofCode(
    ask("new", { game, rows: side, columns: side, level, seed: "1", ...stage.options }).code,
  );
}

export function useReplay(task: Task, code: Code): ReplayState {
  const stage = STAGES[task.board];
  const first = useMemo(() => (stage ? firstScene(task.board, stage) : null), []);
  const [scene, setScene] = useState(first);
  const [chosen, setCall] = useState<string>();
  const { start, ...running } = useRunning<Recorded>();
  const source = code.own[0]?.text ?? "";
  const calls = useMemo(() => callsIn(source), [source]);
  // An exercise's last function is the one that the others lead to.
  const asked = task.functions.flatMap(({ name }) => calls.get(name) ?? []).reverse();
  const possible = [...asked, ...calls.values()];
  const tested = task.functions.flatMap(({ name }) => callInTests(task.tests, name) ?? []).at(-1);
  const usual =
    possible.find((call) => canBeMade(call, scene?.given ?? {})) ?? tested ?? possible[0] ?? "";
  const call = chosen ?? usual;

  const record = (where: Scene | null, what: string, atEnd: boolean): void =>
    start(async (signal) => {
      const said: DeskEvent = {};
      const job = deskJob({
        do: "record",
        project: code.project(),
        call: what,
        given: namedBy(what, where?.given ?? {}),
      });
      await python.once(
        job,
        events((event) => Object.assign(said, event)),
        signal,
      );
      if (!said.recording && !said.error) {
        throw refusal("workshop.replay.lost");
      }
      return { recording: said.recording, error: said.error, stamp: code.stamp, atEnd };
    });
  return {
    ...running,
    ...{ game: task.board, stage, scene, calls, call, setCall },
    record: () => record(scene, call, false),
    turnTo(next, what) {
      setScene(next);
      if (what) {
        setCall(what);
        record(next, what, true);
      } else {
        running.reset();
        // A failing case's call holds its own grid.
        setCall(Object.keys(namedBy(call, next.given)).length > 0 ? chosen : undefined);
      }
    },
    recordExample(example) {
      const next = STAGES[example.board ?? ""]?.ofArguments(example.arguments) ?? null;
      setScene(next);
      setCall(example.python.call);
      record(next, example.python.call, false);
    },
  };
}
