import { useEffect, useMemo, useRef } from "preact/hooks";
import { ask } from "../../shared/engine/client";
import { settings } from "../../shared/storage/settings";
import type { Task } from "../course/exercises";
import { advance } from "../course/progress";
import type { TextFile } from "../engine/protocol";
import type { Report } from "../engine/report";
import { complete, forgetting } from "../python/marking";
import { useBatch } from "../python/useRunning";
import { isWon } from "../results/standing";
import type { Folder } from "./console/folder";
import { type Code, withoutAnswers } from "./useCode";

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

async function runModel({ exercise }: Task): Promise<void> {
  const { number } = ask("begin_prepare", { exercise });
  await complete(number, new AbortController().signal).finally(forgetting(number));
}

/** Has the model answer run on the cases, once. Should that fail, the marking will say why. */
function prepare(task: Task): Promise<unknown> {
  const work = prepared.get(task.exercise) ?? runModel(task).catch(() => {});
  prepared.set(task.exercise, work);
  return work;
}

export function useCheck(task: Task, code: Code, folder: Folder): Check {
  const { exercise, workId } = task;
  const { done, running, failure, start, stop } = useBatch<string>();
  const checking = useRef("");
  useEffect(() => void prepare(task), []);
  const report = useMemo(
    () => done && ask("report", { number: done.number }),
    [done, settings.value.language],
  );
  const isStale = done !== undefined && done.about !== code.stamp;
  useEffect(() => {
    if (report && isWon(report)) {
      advance({ [workId]: 1 });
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
    start(files) {
      const sources = withoutAnswers(task, files);
      const stamp = JSON.stringify(sources);
      // The second half of a double click asks for what is already under way.
      if (!running || checking.current !== stamp) {
        checking.current = stamp;
        code.point(null, "faulty");
        const data = Object.entries(folder.files.value);
        const request = {
          exercise,
          sources,
          entries: data.map(([path, base64]) => ({ path, base64 })),
        };
        start(stamp, () => prepare(task).then(() => ask("begin_sources", request)));
      }
    },
  };
}
