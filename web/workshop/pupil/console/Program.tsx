import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useText } from "../../../shared/engine/catalogue";
import { Button } from "../../../shared/ui/Button";
import { useStore } from "../../../shared/ui/store";
import type { Project } from "../../python/jobs";
import type { Source } from "../ErrorCard";
import { Console } from "./Console";
import { Shell } from "./shell";

/** Runs any set of files at once, with its window or its console. `point` shows one of their lines. */
export function Program({
  project,
  point,
}: {
  project: Project;
  point?: Source["point"];
}): JSX.Element {
  const t = useText();
  const shell = useMemo(() => new Shell(), []);
  const isBusy = useStore(shell.status) !== "idle";
  useEffect(() => {
    shell.run(project);
    return () => shell.close();
  }, [JSON.stringify(project)]);
  return (
    <div class="program">
      <div class="row">
        <Button icon="restart" onClick={() => shell.run(project)}>
          {t("workshop.run")}
        </Button>
        <Button
          kind={isBusy ? "danger" : undefined}
          disabled={!isBusy}
          onClick={() => shell.stop()}
        >
          {t("workshop.stop")}
        </Button>
      </div>
      <Console shell={shell} code={{ project: () => project, point: point ?? (() => {}) }} />
    </div>
  );
}
