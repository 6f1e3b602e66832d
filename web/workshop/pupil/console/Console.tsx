import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../../../shared/engine/catalogue";
import { Button, classes } from "../../../shared/ui/Button";
import { useStore } from "../../../shared/ui/store";
import { Sentence } from "../../Markdown";
import { started } from "../../python/sandbox";
import { Windows } from "../../window/Windows";
import { ErrorCard, isInFile, PlaceLink, type Source } from "../ErrorCard";
import { FolderList } from "./FolderList";
import type { Block } from "./log";
import { Prompt } from "./Prompt";
import type { Shell } from "./shell";
import "./console.css";

/** After this long without a wait, a program is said to be still running. */
const PATIENCE_MS = 2000;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours and cursor moves
const ESCAPES = /\x1b\[[\d;?]*[a-z]/gi;

function BlockView({ block, code }: { block: Block; code: Source }): JSX.Element {
  const t = useText();
  if ("output" in block) {
    return <samp>{block.output.replace(ESCAPES, "")}</samp>;
  }
  if ("typed" in block) {
    const text = block.isCommand ? `>>> ${block.typed.replaceAll("\n", "\n... ")}` : block.typed;
    return <kbd class={block.isCommand ? "command" : undefined}>{`${text}\n`}</kbd>;
  }
  if ("error" in block) {
    return <ErrorCard error={block.error} code={code} />;
  }
  if ("failure" in block) {
    return <p class="problem">{block.failure}</p>;
  }
  return (
    <p class={block.isFault ? "problem mild" : "note"}>
      <Sentence text={t(block.note, block.values)} />{" "}
      {block.place && <PlaceLink place={block.place} code={code} />}
    </p>
  );
}

function StillRunning({ shell }: { shell: Shell }): JSX.Element | null {
  const t = useText();
  const place = useStore(shell.place);
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => setLong(shell.busyTime() > PATIENCE_MS), PATIENCE_MS / 8);
    return () => clearInterval(timer);
  }, []);
  return isLong && place ? (
    <p class="problem mild">{t("workshop.console.running", { line: place.line })}</p>
  ) : null;
}

/** Whether an element fills the screen, or at least the page where the browser will not allow more. */
function useFullScreen(isPossible: boolean): [boolean, (element: Element | null) => void] {
  const [isFull, setFull] = useState(false);
  const leave = (): void => {
    setFull(false);
    if (document.fullscreenElement?.matches(".console")) {
      document.exitFullscreen();
    }
  };
  useEffect(() => {
    const follow = (): unknown => document.fullscreenElement || setFull(false);
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  useEffect(() => (isPossible ? leave : undefined), [isPossible]);
  const enter = (element: Element | null): void => {
    setFull(true);
    element?.requestFullscreen?.().catch(String);
  };
  return [isFull, isFull ? leave : enter];
}

/** What a program shows: its windows, its output, and the place to answer it. */
export function Console({ shell, code }: { shell: Shell; code: Source }): JSX.Element {
  const t = useText();
  const blocks = useStore(shell.log.blocks);
  const status = useStore(shell.status);
  const isReady = useStore(started);
  const log = useRef<HTMLDivElement>(null);
  const whole = useRef<HTMLDivElement>(null);
  const hasWindow = useStore(shell.screen.overall).windows.length > 0;
  const [isFull, toggleFull] = useFullScreen(hasWindow);
  const last = blocks.at(-1);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [blocks, hasWindow]);
  useEffect(() => {
    const mark = (all: Block[]): void => {
      const block = all.at(-1) ?? { output: "" };
      const place =
        "error" in block
          ? block.error.calls.filter(isInFile).at(-1)
          : "isFault" in block && block.isFault && block.place;
      if (place) {
        code.point(place, "faulty");
      }
    };
    return shell.log.blocks.subscribe(mark);
  }, []);
  return (
    <div ref={whole} class={classes("console", hasWindow && "with-window", isFull && "full")}>
      {hasWindow && (
        <div class="row window-tools">
          {isFull && status !== "idle" && (
            <Button kind="danger" onClick={() => shell.stop()}>
              {t("workshop.stop")}
            </Button>
          )}
          <Button kind="quiet" pressed={isFull} onClick={() => toggleFull(whole.current)}>
            {t("workshop.window.full")}
          </Button>
        </div>
      )}
      {hasWindow && <Windows screen={shell.screen} isFull={isFull} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must scroll by keyboard */}
      <div ref={log} class="log" role="log" tabIndex={0} aria-label={t("workshop.console.output")}>
        {!last && status === "idle" && <p class="note">{t("workshop.console.about")}</p>}
        {blocks.map((block, rank) => (
          <BlockView key={rank} block={block} code={code} />
        ))}
        {status === "running" && !isReady && <p class="note">{t("workshop.starting")}</p>}
      </div>
      {status === "running" && isReady && <StillRunning shell={shell} />}
      {!isFull && <FolderList folder={shell.folder} />}
      <Prompt shell={shell} code={code} />
    </div>
  );
}
