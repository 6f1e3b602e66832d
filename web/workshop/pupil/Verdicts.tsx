import type { JSX } from "preact";
import { type Translate, useText } from "../../shared/engine/catalogue";
import { Button, classes } from "../../shared/ui/Button";
import { Problem } from "../../shared/ui/fields";
import { Icon } from "../../shared/ui/Icon";
import type { Task } from "../course/exercises";
import { nextAfter } from "../course/paths";
import type { OwnTests, Report } from "../engine/report";
import { type Actions, Results } from "../results/Results";
import { failingAssertions, isWon, lacksWindow } from "../results/standing";
import type { Check } from "./check";

/** Where the tests are the exercise. */
function summaryOfTests({ sound, caught, bugs }: OwnTests, t: Translate): string {
  if (!sound) {
    return t("workshop.summary.unsound");
  }
  return caught < bugs
    ? t("workshop.summary.bugs", { count: caught, total: bugs })
    : t("workshop.summary.tests");
}

function summaryOf(task: Task, report: Report, t: Translate): string {
  const results = Object.values(report.functions);
  const count = results.filter(({ passed }) => passed).length;
  // In a file that Python could read, a function is only unmarked for want of a visible test.
  const total = results.filter(({ verdict }) => verdict !== "unmarked").length;
  const failing = failingAssertions(report);
  const isRight = count === total && report.status !== "error";
  if (isRight && lacksWindow(report)) {
    return t("workshop.summary.window");
  }
  if (isRight && task.is_pupils_copy && (report.status === "passed" || total < results.length)) {
    if (failing > 0) {
      return t("workshop.summary.assertions", { count: failing });
    }
    return t(
      task.tests.trim() || task.trial ? "workshop.summary.visible" : "workshop.summary.untested",
    );
  }
  if (report.status === "passed") {
    return t(isWon(report) ? "workshop.summary.passed" : "workshop.summary.assertions", {
      count: failing,
    });
  }
  if (report.status === "unjudged") {
    return t("workshop.summary.unjudged");
  }
  if (report.status === "error") {
    return t("workshop.summary.error");
  }
  if (task.kind === "test") {
    return report.own_tests ? summaryOfTests(report.own_tests, t) : t("workshop.summary.tests");
  }
  return t("workshop.summary", { count, total });
}

interface Props {
  task: Task;
  check: Check;
  actions: Actions & { showModel(): void; showBoard(): void };
}

/** Where to go after a success. */
function Onwards({ task, actions }: Omit<Props, "check">): JSX.Element {
  const t = useText();
  const next = nextAfter(task.id);
  return (
    <div class="row">
      {task.board && (
        <Button icon="route" onClick={actions.showBoard}>
          {t("workshop.watch")}
        </Button>
      )}
      {task.built_in && (
        <Button icon="book" onClick={actions.showModel}>
          {t("workshop.model.show")}
        </Button>
      )}
      {next && (
        <a class="button primary" href={`#${next.id}`} title={next.title}>
          {t("workshop.next")} <Icon name="right" />
        </a>
      )}
    </div>
  );
}

export function Verdicts({ task, check, actions }: Props): JSX.Element {
  const t = useText();
  const { report, running, isStale } = check;
  const hasWon = report && isWon(report) && !isStale;
  const waiting = running ? "workshop.running" : isStale ? "workshop.stale" : "workshop.unchecked";
  return (
    <>
      <h2 aria-live="polite" class={classes(hasWon && "won", (!report || isStale) && "waiting")}>
        {running && <progress aria-hidden="true" />}{" "}
        {report && !isStale ? summaryOf(task, report, t) : t(waiting)}
      </h2>
      <Problem text={check.failure} />
      {hasWon && <Onwards task={task} actions={actions} />}
      {report && (
        <div class={classes(isStale && "stale")}>
          <Results report={report} actions={actions} />
        </div>
      )}
    </>
  );
}
