import { useMemo, useState } from "preact/hooks";
import { STAGES } from "../../../games/workshop";
import { catalogue, refusal } from "../../../shared/engine/catalogue";
import { ask } from "../../../shared/engine/client";
import { Refusal } from "../../../shared/engine/protocol";
import type { PythonError, Recording } from "../../../shared/replay/recording";
import type { Dialogue, Example, Scene, Stage } from "../../../shared/replay/stage";
import type { Task } from "../../course/exercises";
import { python } from "../../python/interpreter";
import { type DeskEvent, deskJob, events } from "../../python/jobs";
import { type Running, useRunning } from "../../python/useRunning";
import type { Code } from "../useCode";
import { callsIn, canBeMade, namedBy, usesAny } from "./calls";

/** Where a film opens: on its first step, its last, or the one that prints that line. */
export type Opening = "start" | "end" | { line: number };

export interface Recorded {
  recording?: Recording;
  /** What kept the call from being made. */
  error?: PythonError;
  /** The grid that the call was made on, if any. */
  scene: Scene | null;
  /** The code that it is about. */
  stamp: string;
  opening: Opening;
}

/** A call to make: one of `calls`, or any that was typed. */
export interface Choice {
  /** A call of each of the pupil's functions, by its name. */
  calls: Map<string, string>;
  call: string;
  setCall(call: string): void;
}

/** A grid, a call, and what was recorded of them. */
export interface ReplayState extends Omit<Running<Recorded>, "start">, Choice {
  game: string;
  stage?: Stage;
  /** The grid that a call may name. A failing case brings its own, and leaves this one be. */
  scene: Scene | null;
  /** The call that is offered first. */
  usual: string;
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

/** The grid among a call's own arguments; null if they hold none that the game accepts. */
function sceneIn(stage?: Stage, recording?: Recording): Scene | null {
  try {
    const values = recording?.arguments.filter((value) => value !== null) ?? [];
    return stage?.ofArguments(values) ?? null;
  } catch (error) {
    if (error instanceof Refusal) {
      return null;
    }
    throw error;
  }
}

/** An exercise's last function, of those that its tests show, is the one that the others lead to. */
function usualCall(task: Task, calls: Map<string, string>, scene: Scene | null): string {
  const names = task.functions.map(({ name }) => name).reverse();
  const tested = names.filter((name) => task.tests.includes(`${name}(`));
  const possible = [...tested, ...names, ...calls.keys()].flatMap((name) => calls.get(name) ?? []);
  return possible.find((call) => canBeMade(call, scene?.given ?? {})) ?? possible[0] ?? "";
}

export function useReplay(task: Task, code: Code): ReplayState {
  const stage = STAGES[task.board];
  const first = useMemo(() => (stage ? firstScene(task.board, stage) : null), []);
  const [scene, setScene] = useState(first);
  const [chosen, setCall] = useState<string>();
  const [lastDialogue, setDialogue] = useState<Dialogue>();
  const { start, ...running } = useRunning<Recorded>();
  const source = code.own[0]?.text ?? "";
  const calls = useMemo(() => callsIn(source, task.tests, first?.given ?? {}), [source]);
  const usual = usualCall(task, calls, scene);
  const call = chosen ?? usual;

  const record = (
    where: Scene | null,
    what: string,
    opening: Opening,
    heard = lastDialogue,
  ): void =>
    start(async (signal) => {
      const said: DeskEvent = {};
      const given = where?.given ?? {};
      const job = deskJob({
        do: "record",
        project: code.project(),
        call: what,
        given: namedBy(what, given),
        tests: task.tests,
        dialogue: heard?.call === what ? heard : undefined,
      });
      await python.once(
        job,
        events((event) => Object.assign(said, event)),
        signal,
      );
      const { recording, error } = said;
      if (!recording && !error) {
        throw refusal("workshop.replay.lost");
      }
      const scene = usesAny(what, given) ? where : sceneIn(stage, recording);
      return { recording, error, scene, stamp: code.stamp, opening };
    });
  return {
    ...running,
    ...{ game: task.board, stage, scene, calls, call, usual, setCall },
    record: () => (call.trim() ? record(scene, call, "start") : running.reset()),
    turnTo(next, what) {
      setScene(next);
      if (what) {
        setCall(what);
        record(next, what, "end");
      } else {
        running.reset();
        // A failing case's call holds its own grid.
        setCall(usesAny(call, next.given) ? chosen : undefined);
      }
    },
    recordExample({ python, dialogue, passage }) {
      const what = dialogue?.call ?? python.call;
      const line = dialogue && passage?.faulty;
      setCall(what);
      setDialogue(dialogue);
      record(null, what, line ? { line } : "start", dialogue);
    },
  };
}
