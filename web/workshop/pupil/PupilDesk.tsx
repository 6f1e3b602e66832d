import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import { Button } from "../../shared/ui/Button";
import { useStore } from "../../shared/ui/store";
import type { Task } from "../course/exercises";
import { Handout } from "../course/Handout";
import { PrintStatement } from "../course/printing";
import type { Pupil } from "../course/pupils";
import { besideOf } from "../course/work";
import type { TextFile } from "../engine/protocol";
import { Markdown } from "../Markdown";
import { Answers } from "./Answers";
import { CodePanel } from "./CodePanel";
import { useCheck } from "./check";
import { Console } from "./console/Console";
import { Folder } from "./console/folder";
import { Shell } from "./console/shell";
import { Hints } from "./Hints";
import { BotReplay, useBot } from "./replay/BotReplay";
import { Growth, useGrowth } from "./replay/Growth";
import { Replay } from "./replay/Replay";
import { useReplay } from "./replay/useReplay";
import { Tabs } from "./Tabs";
import { useCode } from "./useCode";
import { Verdicts } from "./Verdicts";
import "./desk.css";

const TABS = {
  statement: "workshop.tab.statement",
  answers: "workshop.tab.answers",
  hints: "workshop.tab.hints",
  console: "workshop.tab.console",
  results: "workshop.tab.results",
  board: "workshop.tab.board",
  growth: "workshop.tab.growth",
} as const;
type Tab = keyof typeof TABS;

function tabsOf(task: Task, hasGrids: boolean): Tab[] {
  const hasHints = task.built_in || task.functions.some(({ hints }) => hints.length > 0);
  const tabs: (Tab | false)[] = [
    "statement",
    task.questions.length > 0 && "answers",
    hasHints && "hints",
    "console",
    "results",
    "board",
    hasGrids && "growth",
  ];
  return tabs.filter((tab) => tab !== false);
}

/** F5 runs, as in Thonny, and Ctrl+Enter checks. */
function useShortcuts(run: () => void, check: () => void): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const isCommand = event.ctrlKey || event.metaKey;
      const isRun = isCommand ? event.key === "Enter" && event.shiftKey : event.key === "F5";
      if (
        (isRun || (isCommand && event.key === "Enter")) &&
        !document.querySelector("dialog[open]")
      ) {
        event.preventDefault();
        (isRun ? run : check)();
      }
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

/** The editor beside everything else. */
export function PupilDesk({ pupil, task }: { pupil: Pupil; task: Task }): JSX.Element {
  const t = useText();
  const code = useCode(pupil, task);
  const shell = useMemo(() => new Shell(new Folder(besideOf(pupil, task.workId))), []);
  const check = useCheck(task, code, shell.folder);
  const replay = useReplay(task, code);
  const growth = useGrowth(task, code, replay);
  const bot = useBot(task, code);
  const works = [check, replay, growth, bot].filter((work) => work !== null);
  useEffect(() => () => shell.close(), []);
  useLayoutEffect(() => shell.folder.follow(), []);
  const isBusy = useStore(shell.status) !== "idle" || works.some(({ running }) => running);
  const [tab, setTab] = useState<Tab | "model">("statement");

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
  useShortcuts(run, () => verify(code.own));
  const actions: Parameters<typeof Verdicts>[0]["actions"] = {
    showLine: (line, file = code.own[0]?.path ?? "") => code.point({ file, line }, "faulty", true),
    showModel: () => setTab("model"),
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
  const selected = tab === "model" ? "hints" : tab;
  return (
    <div class="desk">
      <CodePanel pupil={pupil} task={task} code={code} folder={shell.folder} onOpen={verify}>
        <Button icon="play" onClick={run}>
          {t("workshop.run")}
        </Button>
        <Button kind="primary" icon="check" onClick={() => verify(code.own)}>
          {t("workshop.check")}
        </Button>
        <Button kind={isBusy ? "danger" : undefined} disabled={!isBusy} onClick={stop}>
          {t("workshop.stop")}
        </Button>
      </CodePanel>
      <section class="card panel side" aria-label={t("workshop.panels")}>
        <Tabs<Tab>
          label={t("workshop.panels")}
          panel="side"
          value={selected}
          tabs={tabsOf(task, !!replay.stage && !bot).map((value) => ({
            value,
            text: t(TABS[value]),
          }))}
          onChange={setTab}
        />
        <div
          id="side"
          key={tab}
          role="tabpanel"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must scroll by keyboard
          tabIndex={0}
          aria-label={t(TABS[selected])}
        >
          {tab === "statement" && (
            <Markdown
              text={task.statement || t("workshop.no_statement")}
              pictures={task.pictures}
            />
          )}
          {tab === "statement" && task.programme && (
            <small>{t("workshop.programme", { item: task.programme })}</small>
          )}
          {tab === "statement" && <Handout exercise={task} />}
          {tab === "statement" && <PrintStatement exercise={task} />}
          {tab === "answers" && <Answers task={task} code={code} />}
          {selected === "hints" && <Hints task={task} withModel={tab === "model"} />}
          {tab === "console" && <Console shell={shell} code={code} />}
          {tab === "results" && <Verdicts task={task} check={check} actions={actions} />}
          {tab === "board" && bot && <BotReplay bot={bot} code={code} />}
          {tab === "board" && !bot && (
            <Replay replay={replay} code={code} failing={failing?.example} />
          )}
          {tab === "growth" && <Growth growth={growth} replay={replay} />}
        </div>
      </section>
    </div>
  );
}
