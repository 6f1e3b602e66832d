import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useText } from "../../../shared/engine/catalogue";
import { Button } from "../../../shared/ui/Button";
import { useStore } from "../../../shared/ui/store";
import type { Project } from "../../python/jobs";
import type { Source } from "../ErrorCard";
import { Console } from "./Console";
import { Session } from "./session";

/** Runs any set of files at once, with its window or its console. `point` shows one of their lines. */
export function Program({
  project,
  point,
}: {
  project: Project;
  point?: Source["point"];
}): JSX.Element {
  const t = useText();
  const session = useMemo(() => new Session(), []);
  const isBusy = useStore(session.status) !== "idle";
  useEffect(() => {
    session.run(project);
    return () => session.close();
  }, [JSON.stringify(project)]);
  return (
    <div class="program">
      <div class="row">
        <Button icon="restart" onClick={() => session.run(project)}>
          {t("workshop.run")}
        </Button>
        <Button
          kind={isBusy ? "danger" : undefined}
          disabled={!isBusy}
          onClick={() => session.stop()}
        >
          {t("workshop.stop")}
        </Button>
      </div>
      <Console session={session} code={{ project: () => project, point: point ?? (() => {}) }} />
    </div>
  );
}
