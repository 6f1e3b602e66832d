import { useEffect, useMemo, useRef } from "preact/hooks";
import { ask } from "../../shared/engine/client";
import { settings } from "../../shared/storage/settings";
import type { Task } from "../course/exercises";
import { advance } from "../course/progress";
import type { TextFile } from "../engine/protocol";
import type { Report } from "../engine/report";
import { complete } from "../python/marking";
import { useWork } from "../python/useWork";
import type { Code } from "./useCode";

export interface Check {
  running: boolean;
  failure: string;
  report?: Report;
  /** True if the report is about other code than the editor's. */
  isStale: boolean;
  start(sources: TextFile[]): void;
  stop(): void;
}

const prepared = new Map<string, Promise<unknown>>();

/** Has the model answer run on the cases, once. Should that fail, the marking will say why. */
function prepare(exercise: string): Promise<unknown> {
  const run = async (): Promise<void> => {
    const { number } = ask("begin_prepare", { exercise });
    await complete(number, new AbortController().signal).finally(() => ask("forget", { number }));
  };
  const work = prepared.get(exercise) ?? run().catch(() => {});
  prepared.set(exercise, work);
  return work;
}

export function isWon(report: Report): boolean {
  return report.status === "passed" && report.failed_assertions === 0;
}

export function useCheck({ exercise, id }: Task, code: Code): Check {
  const { done, running, failure, start, stop } = useWork<string>();
  const checking = useRef("");
  useEffect(() => void prepare(exercise), []);
  const report = useMemo(
    () => done && ask("report", { number: done.number }),
    [done, settings.value.language],
  );
  const isStale = done !== undefined && done.about !== code.stamp;
  useEffect(() => {
    if (report && isWon(report)) {
      advance({ [id]: 1 });
    }
    const line =
      report?.error?.line ??
      Object.values(report?.functions ?? {}).find(({ verdict }) => verdict === "raised")?.line;
    if (line && !isStale) {
      code.point({ file: code.own[0]?.path ?? "", line }, "faulty");
    }
  }, [done]);
  return {
    ...{ running, failure, report, isStale, stop },
    start(sources) {
      const stamp = JSON.stringify(sources);
      // The second half of a double click asks for what is already under way.
      if (!running || checking.current !== stamp) {
        checking.current = stamp;
        code.point(null, "faulty");
        start(stamp, () =>
          prepare(exercise).then(() => ask("begin_sources", { exercise, sources })),
        );
      }
    },
  };
}
