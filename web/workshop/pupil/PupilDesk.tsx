import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { showDialog } from "../../shared/ui/Dialog";
import { useStore } from "../../shared/ui/store";
import { keepCopyOf, type Task } from "../course/exercises";
import { ModelAnswer } from "../course/ModelAnswer";
import { openPicked } from "../course/opening";
import { advance } from "../course/progress";
import type { Pupil } from "../course/pupils";
import { chooseReport } from "../course/reports";
import { codeOf } from "../course/work";
import type { Found, TextFile } from "../engine/protocol";
import { type Opening, useOpening } from "../files/FileInputs";
import { isPdf } from "../files/zip";
import { Answers, openingAnswers } from "./Answers";
import { bringToExercise } from "./bringing";
import { CodePanel } from "./CodePanel";
import { useCheck } from "./check";
import { Console } from "./console/Console";
import { useShell } from "./console/useShell";
import { HandIn, isProject } from "./HandIn";
import { Hints } from "./Hints";
import { BotReplay, useBot } from "./replay/BotReplay";
import { Growth, useGrowth } from "./replay/Growth";
import { Replay } from "./replay/Replay";
import { useReplay } from "./replay/useReplay";
import { StatementPanel } from "./StatementPanel";
import { useShortcuts } from "./shortcuts";
import { ToolPanel, useTools } from "./ToolPanel";
import { useCode } from "./useCode";
import { Verdicts } from "./Verdicts";
import { Workbench } from "./Workbench";

/** An exercise: its statement, the editor, and the tools. */
export function PupilDesk({ pupil, task }: { pupil: Pupil; task: Task }): JSX.Element {
  const t = useText();
  const code = useCode(pupil, task);
  useLayoutEffect(
    () => codeOf(pupil, task.workId).held.subscribe((held) => held && keepCopyOf(task)),
    [],
  );
  const shell = useShell(pupil, task.workId);
  const check = useCheck(task, code, shell.folder);
  const replay = useReplay(task, code);
  const growth = useGrowth(task, code, replay);
  const bot = useBot(task, code);
  const works = [check, replay, growth, bot].filter((work) => work !== null);
  const isBusy = useStore(shell.status) !== "idle" || works.some(({ running }) => running);
  const tools = useTools(task, {
    canReplay: !!bot || replay.call !== "",
    canMeasure: !bot && !!replay.stage,
  });
  const { current: tab, open: setTab } = tools;

  const watch = (puzzle?: string): void => {
    setTab("board");
    bot?.play(puzzle);
  };
  const run = (): void => {
    code.point(null, "faulty");
    if (bot && code.shown.path === code.own[0]?.path) {
      watch();
    } else {
      setTab("console");
      shell.run(code.project(code.shown.path.endsWith(".py") ? code.shown.path : undefined));
    }
  };
  const verify = (sources: TextFile[]): void => {
    setTab("results");
    check.start(sources);
  };
  const stop = (): void => {
    for (const work of [shell, ...works]) {
      work.stop();
    }
  };
  const showModel = (): void => {
    advance({ [`${task.workId}/#model`]: 1 });
    setTab("model");
  };
  const showHandIn = (): void =>
    showDialog(<HandIn pupil={pupil} task={task} all={code.all} data={shell.folder.asFiles()} />);
  const bring = (found: Found): void => {
    const { files, fault = "" } = bringToExercise(found, task, code, shell.folder);
    opening.setProblem(fault);
    if (files) {
      verify(files);
    }
  };
  const opening: Opening = useOpening(async (picked) => {
    const file = picked.length === 1 ? picked[0]?.file : undefined;
    if (file && isPdf(file.name) && isProject(task)) {
      await chooseReport(pupil, task.workId, file);
      showHandIn();
    } else {
      await openPicked(picked, openingAnswers(task, code, bring));
    }
  });
  useShortcuts(run, () => verify(code.own));
  const actions: Parameters<typeof Verdicts>[0]["actions"] = {
    showLine: (line, file = code.own[0]?.path ?? "") => code.point({ file, line }, "faulty", true),
    showModel,
    showBoard() {
      watch();
      if (!bot) {
        replay.record();
      }
    },
    watch,
    replay(example) {
      setTab("board");
      replay.recordExample(example);
    },
  };
  const failing = check.isStale
    ? undefined
    : Object.values(check.report?.functions ?? {}).find(({ example }) => example);
  return (
    <Workbench>
      <StatementPanel task={task}>
        <Hints task={task} showModel={showModel} />
        {isProject(task) && (
          <Button kind="quiet" onClick={showHandIn}>
            {t("workshop.hand_in")}
          </Button>
        )}
      </StatementPanel>
      <CodePanel
        {...{ start: task, code, folder: shell.folder, opening }}
        keys={t("workshop.keys")}
        onStop={isBusy ? stop : undefined}
      >
        <Button icon="play" onClick={run}>
          {t("workshop.run")}
        </Button>
        <Button kind="primary" icon="check" onClick={() => verify(code.own)}>
          {t("workshop.check")}
        </Button>
      </CodePanel>
      <ToolPanel tools={tools}>
        {tab === "answers" && <Answers task={task} code={code} />}
        {tab === "model" && <ModelAnswer exercise={task} />}
        {tab === "console" && <Console shell={shell} code={code} />}
        {tab === "results" && <Verdicts task={task} check={check} actions={actions} />}
        {tab === "board" && bot && <BotReplay bot={bot} code={code} />}
        {tab === "board" && !bot && (
          <Replay replay={replay} code={code} failing={failing?.example} />
        )}
        {tab === "growth" && <Growth growth={growth} replay={replay} />}
      </ToolPanel>
    </Workbench>
  );
}
