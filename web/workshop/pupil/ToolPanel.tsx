// The tools beside the code. Each is shown where it teaches something, or once the pupil asks for it.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../../shared/engine/catalogue";
import type { Task } from "../course/exercises";
import { Tabs } from "./Tabs";

const TOOLS = {
  console: "workshop.tab.console",
  results: "workshop.tab.results",
  answers: "workshop.tab.answers",
  board: "workshop.tab.board",
  growth: "workshop.tab.growth",
  model: "workshop.tab.model",
} as const;
type Tool = keyof typeof TOOLS;

/** The items of the NSI programme that teach what a computation costs, in both languages. */
const ABOUT_COST =
  /\bco[uû]ts?\b|\bcosts?\b|complexit|r[ée]cursi|programmation dynamique|dynamic programming/i;

interface Means {
  /** True if there is a call to record, or a bot to watch. */
  canReplay: boolean;
  /** True if there are grids of growing side to make that call on. */
  canMeasure: boolean;
}

interface Tools {
  shown: Tool[];
  current: Tool;
  /** True if the cost can be measured, and has no tab yet. */
  offersCost: boolean;
  /** Turns to a tool, which is shown from now on. */
  open(tool: Tool): void;
}

export function useTools(task: Task, { canReplay, canMeasure }: Means): Tools {
  const [current, open] = useState<Tool>(task.trial && canReplay ? "board" : "console");
  // A tool stays once it has come, or its tab would flicker while a `def` is being typed.
  const shown = useRef(new Set<Tool>()).current;
  const isUseful: Record<Tool, boolean> = {
    console: true,
    results: true,
    answers: task.questions.length > 0,
    board: canReplay,
    growth: canReplay && canMeasure && ABOUT_COST.test(task.programme),
    model: false,
  };
  const all = Object.keys(TOOLS) as Tool[];
  for (const tool of all.filter((each) => isUseful[each] || each === current)) {
    shown.add(tool);
  }
  const offersCost = canMeasure && !shown.has("growth");
  return { shown: all.filter((tool) => shown.has(tool)), current, offersCost, open };
}

/** The tabs, above the `children` that the current tool shows. */
export function ToolPanel({
  tools,
  children,
}: {
  tools: Tools;
  children: ComponentChildren;
}): JSX.Element {
  const t = useText();
  const { shown, current, offersCost, open } = tools;
  const row = useRef<HTMLDivElement>(null);
  const last = useRef(current);
  useLayoutEffect(() => {
    // The button that led here has gone with its tool, and the keyboard needs a place.
    if (current !== last.current && document.activeElement === document.body) {
      row.current?.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
    }
    last.current = current;
  }, [current]);
  return (
    <section class="card panel side" aria-label={t("workshop.panels")}>
      <div ref={row} class="tool-tabs">
        <Tabs<Tool>
          label={t("workshop.panels")}
          panel="side"
          value={current}
          tabs={shown.map((value) => ({ value, text: t(TOOLS[value]) }))}
          onChange={open}
        />
        {current === "board" && offersCost && (
          <button type="button" class="link" onClick={() => open("growth")}>
            {t("workshop.tab.growth.ask")}
          </button>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must scroll by keyboard */}
      <div id="side" key={current} role="tabpanel" tabIndex={0} aria-label={t(TOOLS[current])}>
        {children}
      </div>
    </section>
  );
}
